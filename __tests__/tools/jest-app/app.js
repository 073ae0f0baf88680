'use strict';

const fs = require('fs');
const path = require('path');
const { useApp } = require('../support/app');

/** The app that uses every feature of the stock transformers, for as long as the enclosing `describe`. */
function useJestApp(toolchain) {
  const on = useApp(toolchain);
  beforeAll(() => {
    for (const folder of ['src', 'specs']) fs.rmSync(on.app.path(folder), { recursive: true });
    fs.cpSync(path.join(__dirname, 'fixtures'), on.app.directory, { recursive: true });
  });
  return on;
}

module.exports = { useJestApp };
