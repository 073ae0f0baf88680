'use strict';

const fs = require('fs');
const path = require('path');
const { Folder, ROOT } = require('../cli/support/folder');

test('THIRD-PARTY-NOTICES names every crate of the binaries; if not, run "npm run notices"', () => {
  const flags = ['--locked', '--edges=normal,no-proc-macro', '--target=all', '--prefix=none'];
  const tree = new Folder().succeed('cargo', ['tree', ...flags], { cwd: ROOT });
  const crates = [...tree.matchAll(/^(?!vtc-native )(\S+) v(\S+)/gm)].map(([, name, version]) => `${name} ${version}`);
  const lines = fs.readFileSync(path.join(ROOT, 'THIRD-PARTY-NOTICES'), 'utf8').split(/\r?\n/);
  expect(crates).toContainEqual(expect.stringMatching(/^oxc_parser /));
  expect(crates.filter((crate) => !lines.includes(crate))).toEqual([]);
});
