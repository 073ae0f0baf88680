'use strict';

const path = require('path');
const { debug } = require('../base/debug');
const { own } = require('../base/objects');

/** @typedef {{ native: import('./native').Native, file: string }} Loaded */

/** @returns {Loaded} */
function loadModule() {
  const file = path.join(__dirname, '../vtc-native.wasm');
  const fs = require('fs');
  if (!fs.existsSync(file)) throw new Error(`${file} is missing`);
  // Before Node 18, V8 optimizes every function at once, which takes seconds in each process. The flag
  // stays set, as another thread may be compiling by it. It has each compiled on first use.
  if (parseInt(process.versions.node, 10) < 18) require('v8').setFlagsFromString('--wasm-lazy-compilation');
  return { native: require('./wasm').hostModule(fs.readFileSync(file)), file };
}

/** By their names in `VTC_NATIVE_BACKEND`, the faster first. */
const BACKENDS = [
  { name: 'addon', title: 'the addon', build: 'npm run build', load: () => require('./addon').loadAddon() },
  { name: 'wasm', title: 'the WebAssembly module', build: 'npm run build:wasm', load: loadModule },
];

/** The first back end that loads, or the one that is forced. */
function findBackend() {
  const forced = own(process.env, 'VTC_NATIVE_BACKEND');
  const candidates = BACKENDS.filter(({ name }) => !forced || name === forced);
  if (candidates.length === 0) throw new Error(`VTC_NATIVE_BACKEND must be "addon" or "wasm", not "${forced}".`);

  const reasons = forced ? [`VTC_NATIVE_BACKEND is "${forced}"`] : [];
  for (const { name, title, load } of candidates) {
    try {
      const { native, file } = load();
      debug(`runs on ${title} (${file}), as ${reasons.join(' and ') || 'it is the faster and it loads here'}`);
      return { name, native };
    } catch (error) {
      reasons.push(`${title} does not load (${/** @type {Error} */ (error).message})`);
    }
  }
  throw new Error(
    `vtc-native cannot run on ${process.platform}-${process.arch}, as ${reasons.join(' and ')}. ` +
      `Reinstall it with optional dependencies enabled, or run ${candidates
        .map(({ build }) => `"${build}"`)
        .join(' or ')} ` +
      'in a checkout.',
  );
}

const loadBackend = () => findBackend().native;

module.exports = { findBackend, loadBackend };
