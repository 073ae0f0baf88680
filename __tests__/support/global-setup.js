'use strict';

const { components, setupComponents } = require('./corpus');

// Fetches the corpora before the workers start, so that they do not race for them.
module.exports = async () => void [components(), setupComponents()];
