'use strict';

// Writes the licence notices of what is compiled into the binaries. cargo-bundle-licenses finds them in the crates.

const { execFileSync } = require('child_process');
const fs = require('fs');
const path = require('path');

const ROOT = path.join(__dirname, '..');
const TOOL = 'cargo-bundle-licenses';

/** These repositories are under the MIT licence, but leave its file out of their crates. */
const HOLDERS = new Map([
  ['https://github.com/napi-rs/napi-rs', ['2020 LongYinan', '2018 GitHub']],
  ['https://github.com/oxc-project/oxc', ['2024-present VoidZero Inc. & Contributors', '2023 Boshen']],
]);

/** @type {(command: string, ...args: string[]) => string} */
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });

/** @param {string[]} holders */
function mitLicence(holders) {
  const terms = fs.readFileSync(path.join(ROOT, 'LICENSE'), 'utf8').match(/^Permission[^]*^SOFTWARE\./m);
  return `MIT License\n\n${holders.map((holder) => `Copyright (c) ${holder}\n`).join('')}\n${terms}`;
}

/** @returns {[subject: string, text: string][]} */
function noticesOfCrates() {
  const prefix = path.join(ROOT, '.cache', TOOL);
  run('cargo', 'install', `${TOOL}@5.0.0`, '--locked', '--debug', '--root', prefix);
  const bundle = run(path.join(prefix, 'bin', TOOL), 'bundle-licenses', '--format=json', '--prefer=MIT,Apache-2.0');
  /** @type {{ package_name: string, package_version: string, repository: string, license: string, licenses: { text: string }[] }[]} */
  const crates = JSON.parse(bundle).third_party_libraries;
  return crates.flatMap(({ package_name: name, package_version: version, repository, license, licenses }) => {
    const texts = licenses.map(({ text }) => text).filter((text) => text !== 'NOT FOUND');
    const holders = HOLDERS.get(repository);
    if (texts.length === 0 && holders && license === 'MIT') texts.push(mitLicence(holders));
    if (texts.length < (license.includes(' AND ') ? licenses.length : 1)) {
      throw new Error(`${name} has no file for ${license}. Look it up at ${repository}, and add it to ${__filename}.`);
    }
    return texts.map((text) => /** @type {[string, string]} */ ([`${name} ${version}`, text]));
  });
}

/** What no crate's manifest tells of. @returns {[subject: string, text: string][]} */
function otherNotices() {
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(run('cargo', 'metadata', '--format-version=1', '--locked')).packages;
  const htmlize = path.dirname(packages.find(({ name }) => name === 'htmlize')?.manifest_path ?? '');
  return [
    ["Rust's standard library", mitLicence(['The Rust Project Contributors'])],
    ["HTML's character references, in htmlize", fs.readFileSync(path.join(htmlize, 'entities.json-LICENSE'), 'utf8')],
  ];
}

/** @type {Map<string, string[]>} */
const subjectsByText = new Map();
for (const [subject, written] of [...noticesOfCrates(), ...otherNotices()]) {
  const text = written.replace(/[ \t\r]+$/gm, '').replace(/^\n+|\n+$/g, '');
  subjectsByText.set(text, [...(subjectsByText.get(text) ?? []), subject]);
}
const sections = [...subjectsByText].map(
  ([text, subjects]) => `${'='.repeat(80)}\n${subjects.join('\n')}\n\n${text}\n`,
);
const introduction = `The addon and the WebAssembly module of vtc-native are built from the software below.
Each section names some of it, and gives its licence. "npm run notices" writes this file.\n`;
fs.writeFileSync(path.join(ROOT, 'THIRD-PARTY-NOTICES'), [introduction, ...sections].join('\n'));
