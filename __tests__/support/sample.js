'use strict';

// Upstream needs many minutes for every input under every option. `.ci/run` gives it those, and `npm test` a tenth.

const { foldersOf } = require('./corpus');

const IS_WHOLE = Boolean(process.env.WHOLE_CORPUS);

const sample = (inputs) => (IS_WHOLE ? inputs : inputs.filter((_, index) => index % 10 === 0));

const sampleFolders = () => foldersOf('corpus.txt').filter((folder) => IS_WHOLE || folder.endsWith('buefy@0.9.29'));

module.exports = { sample, sampleFolders };
