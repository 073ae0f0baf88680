'use strict';

// Real style sheets, and the comparison of `compileStyle` with Vue's.

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const { TraceMap, originalPositionFor, sourceContentFor } = require('@jridgewell/trace-mapping');
const { components, setupComponents } = require('./corpus');
const { unpackOnce } = require('./unpack');
const { observe } = require('./upstream');

const FRAMEWORKS = {
  'bootstrap@4.6.2': ['dist/css/bootstrap.css', 'dist/css/bootstrap.min.css'],
  'animate.css@4.1.1': ['animate.css', 'animate.min.css'],
  'element-ui@2.15.14': ['lib/theme-chalk/index.css'],
};

/** `{ name, source, map }` for each block of both corpora that needs no preprocessor. */
function plainStyles() {
  const { parse } = require('@vue/compiler-sfc');
  return [...components(), ...setupComponents()].flatMap(({ name, source }) =>
    parse({ source, filename: path.basename(name), sourceRoot: path.dirname(name) })
      .styles.filter(({ lang = 'css', content }) => /^(post)?css$/.test(lang) && content.trim())
      .map(({ content, map }) => ({ name, source: content, map })),
  );
}

/** `{ name, source }` for the built CSS of some frameworks, which is fetched once. */
const frameworkStyles = () =>
  Object.entries(FRAMEWORKS).flatMap(([spec, files]) => {
    const directory = path.join(__dirname, '../../.cache/releases', `css-${spec}`);
    unpackOnce(spec, directory, { strip: 1, filter: (packed) => files.includes(packed.replace('package/', '')) });
    return files.map((name) => ({
      name: `${spec}/${name}`,
      source: fs.readFileSync(path.join(directory, name), 'utf8'),
    }));
  });

const UTILS = '@vue/component-compiler-utils';
const isLegacy = (version) => version.startsWith('2.6.');
const styleOracle = (version) => require(isLegacy(version) ? UTILS : '@vue/compiler-sfc');
const postcssOf = (version) => (isLegacy(version) ? createRequire(require.resolve(UTILS)) : require)('postcss');

/** Where a map says that each rule, declaration and comment of `code` comes from. */
function origins({ code, map }, version) {
  const [traced, places] = [new TraceMap(map), []];
  postcssOf(version)
    .parse(code, { map: false })
    .walk(({ source: { start }, raws }) => {
      // postcss starts `*zoom` at the star, but maps it from the letter. It does not count a BOM.
      const shift = /[*_]$/.test(raws.before) + (start.line === 1 && code.startsWith('\ufeff'));
      const found = originalPositionFor(traced, { line: start.line, column: start.column - 1 + shift });
      const content = found.source && sourceContentFor(traced, found.source);
      places.push(`${found.source}:${found.line}:${found.column}, of ${content?.length} characters`);
    });
  return places;
}

/** Our result and Vue's, as what must be equal in them. */
function styleResults(version, options, subject = require('../../sfc')) {
  const all = { filename: '/app/src/My App.vue', id: 'data-v-1a2b', ...options };
  // postcss 7 complains when it has nothing to do.
  const expected = observe('test', () => styleOracle(version).compileStyle(all)).value;
  return [subject.compileStyle({ ...all, vueVersion: version }), expected].map(({ code, map, errors }) => ({
    code,
    map: JSON.stringify(map),
    isBroken: errors.length > 0,
    get origins() {
      return map && origins({ code, map }, version);
    },
  }));
}

module.exports = { frameworkStyles, plainStyles, postcssOf, styleOracle, styleResults };
