'use strict';

// Jest asks for a key before it transforms, but only transforming tells which other files count. So a record of them
// is kept in Jest's cache. While they are unchanged, a key takes neither the compiler nor Pug nor Sass.

const { randomBytes } = require('crypto');
const fs = require('fs');
const path = require('path');
const { cacheKey, digest } = require('../shared/options');
const { toolsFor } = require('./script-tools');

/** @typedef {import('./call').Call} Call */

/**
 * @typedef {object} Inputs What a module was made from, besides its source and Jest's configuration.
 * @property {string[]} files
 * @property {string} [scriptLang] If it has a script, whose tools have settings of their own.
 * @property {boolean} [isIncomplete] A style sheet failed halfway, so the files that it needs are not known.
 */

/** @type {(call: Call, options: Parameters<typeof cacheKey>[0], transform: () => Inputs) => string} */
function keyOf(call, options, transform) {
  const { config, configString, source, file, instrument, isEsm } = call;
  const base = digest([
    cacheKey(options, config.rootDir, file),
    // Functions in the settings are missing from Jest's text.
    JSON.stringify(call.settings, (_, value) => (typeof value === 'function' ? String(value) : value)),
    [instrument, isEsm, process.version, process.env.NODE_ENV, file].join(),
    configString,
    source,
  ]);
  const recordFile = config.cacheDirectory && path.join(config.cacheDirectory, 'vtc-native', `${base}.json`);
  try {
    const record = recordFile && readRecord(recordFile);
    if (record && record.key === withInputs(base, record.inputs, call)) return record.key;
    const inputs = transform();
    if (inputs.isIncomplete) return unusedKey();
    const key = withInputs(base, inputs, call);
    if (recordFile) writeRecord(recordFile, { key, inputs });
    return key;
  } catch {
    // `process` reports the failure, unless a transformer that wraps this one mends the source first.
    return unusedKey();
  }
}

const unusedKey = () => randomBytes(16).toString('hex');

/** @typedef {{ key: string, inputs: Inputs }} InputRecord */

/** @type {(file: string, record: InputRecord) => void} */
function writeRecord(file, record) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify(record));
}

/** @type {(file: string) => InputRecord | undefined} */
function readRecord(file) {
  if (!fs.existsSync(file)) return undefined;
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    // Another worker is writing it.
    return undefined;
  }
}

/** @type {(base: string, inputs: Inputs, call: Call) => string} */
function withInputs(base, { files, scriptLang }, call) {
  const contents = files.flatMap((file) => [file, fs.existsSync(file) ? fs.readFileSync(file) : 'missing']);
  const tools = scriptLang === undefined ? [] : toolsFor(scriptLang, call);
  return digest([base, ...contents, ...tools.map((tool) => tool.key())]);
}

module.exports = { keyOf };
