'use strict';

// Makes the tarballs of a release from the binaries of all platforms, and leaves the checkout as it is.
// Usage: node scripts/pack-release.js <folder with the binaries> <folder for the tarballs>

const { execFileSync, execSync } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { globSync } = require('tinyglobby');
const { BUNDLE } = require('./browser-bundle');
const { REMEDY, isModuleFresh } = require('./wasm-module');
const manifest = require('../package.json');

const root = path.join(__dirname, '..');
const LICENCES = ['LICENSE', 'THIRD-PARTY-NOTICES'];

/**
 * The main package as the registry gets it: the WebAssembly module, no addon, and nothing that builds one.
 * @param {string} stage
 */
function stageMainPackage(stage) {
  for (const file of globSync([...manifest.files, 'LICENSE', 'README.md'], { cwd: root, ignore: ['**/*.node'] })) {
    fs.cpSync(path.join(root, file), path.join(stage, file));
  }
  const published = { ...manifest, scripts: undefined, devDependencies: undefined, prettier: undefined };
  fs.writeFileSync(path.join(stage, 'package.json'), JSON.stringify(published, null, 2));
}

/**
 * Makes a package for each platform, and lists them as optional dependencies. Fails if a binary is missing.
 * @type {(stage: string, binaries: string) => string[]}
 */
function stagePlatformPackages(stage, binaries) {
  const cli = path.join(root, 'node_modules/@napi-rs/cli');
  const entry = path.join(cli, require(path.join(cli, 'package.json')).bin.napi);
  const napi = (/** @type {string[]} */ ...args) =>
    execFileSync(process.execPath, [entry, ...args], { cwd: stage, stdio: ['ignore', 2, 2] });
  fs.cpSync(binaries, path.join(stage, 'artifacts'), { recursive: true });
  napi('create-npm-dirs');
  napi('artifacts');
  napi('pre-publish', '--tag-style', 'npm', '--skip-optional-publish', '--no-gh-release');
  return fs.readdirSync(path.join(stage, 'npm')).map((platform) => path.join(stage, 'npm', platform));
}

/** @param {string} directory A platform's package, in which napi-rs lists only the binary. */
function addLicences(directory) {
  for (const name of LICENCES) fs.cpSync(path.join(root, name), path.join(directory, name));
  const file = path.join(directory, 'package.json');
  const platform = JSON.parse(fs.readFileSync(file, 'utf8'));
  fs.writeFileSync(file, JSON.stringify({ ...platform, files: [...platform.files, ...LICENCES] }, null, 2));
}

/** @type {(directories: string[], destination: string) => void} */
function pack(directories, destination) {
  fs.mkdirSync(destination, { recursive: true });
  const env = { ...process.env, npm_config_pack_destination: destination };
  for (const cwd of directories) execSync('npm pack --loglevel warn', { cwd, env, stdio: 'inherit' });
}

const [binaries, output] = process.argv.slice(2).map((folder) => path.resolve(folder));
if (!output)
  throw new Error('Usage: node scripts/pack-release.js <folder with the binaries> <folder for the tarballs>');
if (!isModuleFresh('release') || !fs.existsSync(BUNDLE)) {
  throw new Error(`A release needs the WebAssembly module and the browser build of these sources: ${REMEDY}.`);
}
const stage = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-native-release-'));
try {
  stageMainPackage(stage);
  const platforms = stagePlatformPackages(stage, binaries);
  platforms.forEach(addLicences);
  pack(platforms, path.join(output, 'platforms'));
  pack([stage], output);
} finally {
  fs.rmSync(stage, { recursive: true });
}
