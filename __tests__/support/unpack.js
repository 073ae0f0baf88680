'use strict';

const { execSync } = require('child_process');
const fs = require('fs');
const path = require('path');

/** Fetches an npm package into `directory`, unless it is there. `strip` and `filter` are tar's. */
function unpackOnce(spec, directory, { strip, filter }) {
  if (fs.existsSync(directory)) return;
  fs.mkdirSync(path.dirname(directory), { recursive: true });
  const staging = fs.mkdtempSync(`${directory}.partial-`);
  const file = path.join(staging, execSync(`npm pack --silent ${spec}`, { cwd: staging, encoding: 'utf8' }).trim());
  require('tar').extract({ file, cwd: staging, strip, filter, sync: true });
  fs.rmSync(file);
  try {
    fs.renameSync(staging, directory);
  } catch (error) {
    // A run beside this one may have fetched the same package first.
    if (!fs.existsSync(directory)) throw error;
    fs.rmSync(staging, { recursive: true });
  }
}

module.exports = { unpackOnce };
