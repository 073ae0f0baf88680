'use strict';

// The oracles. Each comes as published, and amended with the deliberate differences in generated code,
// so that those are compared exactly too instead of being skipped.

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const { EARLY_REPAIR_CHANGES, REPAIR_CHANGES, REPAIR_HELPERS } = require('./repair-amendments');
const { SCRIPT_CHANGES, SCRIPT_HELPERS } = require('./script-amendments');
const { TEMPLATE_CHANGES, TEMPLATE_HELPERS } = require('./template-amendments');
const { unpackOnce } = require('./unpack');

/** The releases on both sides of each change within 2.7. They are fetched when first used. */
const EARLY_VERSIONS = [0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 13, 14, 15].map((patch) => `2.7.${patch}`);

function earlyRelease(name, version, file) {
  const directory = path.join(__dirname, '../../.cache/releases', `${path.basename(name)}@${version}`);
  unpackOnce(`${name}@${version}`, directory, { strip: 1, filter: (packed) => packed === `package/${file}` });
  return path.join(directory, file);
}

/** A version of vue-template-compiler, or `sfc` for compiler-sfc, or `sfc-2.7.0` for an early one. */
const fileOf = (version) => {
  if (version === 'sfc-2.7.16') return fileOf('sfc');
  if (version.startsWith('sfc-')) return earlyRelease('@vue/compiler-sfc', version.slice(4), 'dist/compiler-sfc.js');
  if (/^2\.7\.(?!16$)/.test(version)) return earlyRelease('vue-template-compiler', version, 'build.js');
  if (version === 'sfc') return require.resolve('@vue/compiler-sfc');
  return require.resolve(
    version === '2.7.16' ? 'vue-template-compiler/build' : `vue-template-compiler-${version}/build`,
  );
};

// Runs inside the oracle's module, where it wraps the oracle's own functions.
const AMENDMENTS = String.raw`
  const amend = (original, wrapper) => (...args) => wrapper(original, ...args);
  const escapeQuotes = (text) => text.replace(/"/g, '&quot;');
  const escapeValue = (segment) => segment.type !== RAW ? segment : {
    type: RAW,
    value: segment.value.replace(/^([^=]*=")([^]*)"$/, (_, start, value) => start + escapeQuotes(value) + '"'),
  };
  genAttrSegment = amend(genAttrSegment, (original, name, value) => {
    try {
      return escapeValue(original(name, value));
    } catch {
      return { type: EXPRESSION, value: '_ssrAttr(' + JSON.stringify(name) + ',' + value + ')' };
    }
  });
  genClassSegments = amend(genClassSegments, (original, ...args) => original(...args).map(escapeValue));
  genStyleSegments = amend(genStyleSegments, (original, style, ...rest) => original(style && escapeQuotes(style), ...rest));
  elementToString = amend(elementToString, (original, ...args) => original(...args).replace(/^\(\)$/, '("")'));
  genIf = amend(genIf, (original, el, state, emit, otherwise) =>
    original(el, state, emit && ((...args) => emit(...args) || 'void 0'), otherwise));
  walk = amend(walk, (original, node, isRoot) => {
    original(node, isRoot);
    const isString = ({ ssrOptimizability }) => ssrOptimizability === optimizability.FULL;
    if (node.ifConditions && isString(node) && !node.ifConditions.slice(1).every(({ block }) => isString(block))) {
      node.ssrOptimizability = optimizability.FALSE;
    }
  });
  genHandler = amend(genHandler, (original, handler) => original(handler).replace('if()return null;', ''));
`;

/** Every change must apply to the latest release. An early one lacks some of the places. */
function amendCompilerSfc(source, isLatest) {
  const change = (code, [place, replacement]) => {
    if (isLatest && code.search(place) < 0) throw new Error(`The oracle has no ${place}`);
    return code.replace(place, replacement);
  };
  const changes = [
    ...TEMPLATE_CHANGES,
    ...SCRIPT_CHANGES,
    ...REPAIR_CHANGES,
    ...(isLatest ? [] : EARLY_REPAIR_CHANGES),
  ];
  return [changes.reduce(change, source), TEMPLATE_HELPERS, SCRIPT_HELPERS, REPAIR_HELPERS].join('\n');
}

/** A code frame stops at the end of the file. */
const withFiniteFrames = (source) =>
  source.replace(/(?<=j <= i \+ range \|\| )end > count/, '($& && j < lines.length)');

const amendedByVersion = new Map();
const publishedByVersion = {};

function amended(version = '2.7.16') {
  if (!amendedByVersion.has(version)) {
    const [file, exports] = [fileOf(version), {}];
    const source = withFiniteFrames(fs.readFileSync(file, 'utf8'));
    const code = `${
      version.startsWith('sfc') ? amendCompilerSfc(source, file === fileOf('sfc')) : source
    }\n${AMENDMENTS}`;
    withEnvironment('development', () => new Function('exports', 'require', code)(exports, createRequire(file)));
    amendedByVersion.set(version, exports);
  }
  return amendedByVersion.get(version);
}

/** Loaded outside production, as upstream otherwise never prints. */
const published = (version = '2.7.16') =>
  (publishedByVersion[version] ??= withEnvironment('development', () => require(fileOf(version))));

function withEnvironment(mode, run) {
  const before = process.env.NODE_ENV;
  process.env.NODE_ENV = mode;
  try {
    return run();
  } finally {
    if (before === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = before;
  }
}

/** What `run` returns, with what it printed. */
function observe(mode, run) {
  const { error, warn } = console;
  const printed = [];
  console.error = (message) => printed.push(`error: ${message}`);
  console.warn = (message) => printed.push(`warn: ${message}`);
  try {
    return { value: withEnvironment(mode, run), printed };
  } finally {
    Object.assign(console, { error, warn });
  }
}

module.exports = { EARLY_VERSIONS, amended, observe, published, withEnvironment };
