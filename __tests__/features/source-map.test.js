'use strict';

const { parse } = require('@babel/parser');
const traverse = require('@babel/traverse').default;
const { transformSync } = require('@babel/core');
const { TraceMap, decodedMappings, eachMapping, originalPositionFor } = require('@jridgewell/trace-mapping');
const { compileTemplate } = require('../../sfc');
const corpus = require('../support/corpus');
const { sample } = require('../support/sample');

const build = (source, options) =>
  compileTemplate({ source, filename: 'a.vue', sourceMap: true, isProduction: false, prettify: false, ...options });

/** The text of `source` from a position to the end of its line. */
const from = (source, { line, column }) => (line ? source.split('\n')[line - 1].slice(column) : '');

/** The names that code generation brings in, which have no place in the template. */
const GENERATED =
  /^(_[a-z]|_ssr\w+|_vm|_setup|_self|\$set|\$forceUpdate|\$event|\$\$\w+|render|arguments|undefined|require)$/;

/** Each variable that Babel finds in the code, with the template's text where the map puts it. */
function variables({ code, map, source }) {
  const [found, reader] = [[], new TraceMap(map)];
  function add(name, { loc }) {
    const place = originalPositionFor(reader, loc.start);
    // A map that has only lines keeps the first segment of each.
    const isOnItsLine = decodedMappings(reader)[loc.start.line - 1]?.[0]?.[2] + 1 === place.line;
    found.push({ name, text: from(source, place), isOnItsLine });
  }
  traverse(parse(code), {
    noScope: true,
    MemberExpression: ({ node }) => void (/^_(vm|setup)$/.test(node.object.name) && add(node.property.name, node)),
    ReferencedIdentifier: ({ node }) => void add(node.name, node),
  });
  return found.filter(({ name }) => !GENERATED.test(name));
}

const VARIANTS = [{}, { prettify: true }, { optimizeSSR: true }, { optimizeSSR: true, prettify: true }];

describe.each(VARIANTS)('with %j', (options) => {
  test('the variables of the corpus map to their own names, and the code stays the same', () => {
    const templates = sample(corpus.templates());
    const all = templates.flatMap(({ source }) => {
      const result = build(source, { transformAssetUrls: true, ...options });
      expect(result.code).toBe(build(source, { transformAssetUrls: true, ...options, sourceMap: false }).code);
      return variables(result);
    });
    const mapped = all.filter(({ name, text }) => text.startsWith(name));
    expect(all.length).toBeGreaterThan(5 * templates.length);
    expect(mapped.length / all.length).toBeGreaterThan(0.995);
  });

  test.each(['preserve', 'condense'])(
    'each variable and element has its own place, with whitespace: %s',
    (whitespace) => {
      const source = [
        '',
        '\t<div title="😀 中" :a="v1 &amp;&amp; v2 &lt; v3 | f(v4)" :[v5].sync="v6[v7]" v-on:[v8].right.once="v9">',
        '  &copy;😀   {{ v10 &gt;   v11 }} &amp; {{',
        '    v12 | f | g(v13) }}',
        `  <i class="\u00a0"><b v-for="(v14, v15) in v16" :key="v17" @a.enter="v18 = { v19 }; v20(v21 => 1)"/></i>`,
        '  <input v-model.trim="v22.a"><em v-if="v23" v-html="v24"/><u v-else :a="`${v25}`" v-show="v26"/>',
        '  <x-y v-model="v27" #default="{ a = v28 }"><slot :name="v29" v-bind="v30"/><s v-text="名v31"/></x-y>',
        '</div>',
      ].join('\r\n');
      const result = build(source, { ...options, compilerOptions: { whitespace }, bindings: { v2: 'setup-ref' } });
      expect(variables(result).filter(({ name, text }) => !text.startsWith(name))).toEqual([]);

      const starts = new Set();
      eachMapping(new TraceMap(result.map), (it) => {
        starts.add(/^[<名]?[\w-]+/.exec(from(source, { line: it.originalLine, column: it.originalColumn }))[0]);
      });
      const written = source
        .match(/名?v\d+|<[a-z-]+/g)
        .filter((word) => !options.optimizeSSR || result.code.includes(word.replace('<', '')));
      expect(written.filter((word) => !starts.has(word))).toEqual([]);
    },
  );
});

describe.each([{}, { optimizeSSR: true }, { compilerOptions: { whitespace: 'condense', lowerSyntax: true } }])(
  'with only the lines of the map, and %j',
  (options) => {
    const reprinted = ({ code, map, source }) => ({
      ...transformSync(code, { inputSourceMap: map, sourceMaps: true, configFile: false, compact: false }),
      source,
    });

    test.each([
      ['as it is', (result) => result],
      ['after Babel has printed it again', reprinted],
    ])('the variables of the corpus are on their own lines in development code %s', (_, finish) => {
      const results = sample(corpus.templates()).map(({ source }) => build(source, { prettify: true, ...options }));
      const all = results.map(finish).flatMap(variables);
      const right = all.filter(({ name, text, isOnItsLine }) => isOnItsLine && text.startsWith(name));
      expect(all.length).toBeGreaterThan(5 * results.length);
      expect(right.length / all.length).toBeGreaterThan(0.995);
    });
  },
);

test.each(['\r', '\u2028', '\u2029', '\r\n'])('%j in an expression ends a line of the code', (end) => {
  const source = `<p :key="a +${end}b" :title="c">\n{{ d }}</p>`;
  for (const prettify of [false, true]) {
    const found = variables(build(source, { prettify })).map(({ name, text }) => name + text[0]);
    expect(found).toEqual(['aa', 'bb', 'cc', 'dd']);
  }
  const { code, map } = build(source, { compiler: require('vue-template-compiler') });
  expect(map.mappings.split(';')).toHaveLength(parse(code).loc.end.line);
});

test('a start tag inside a string of server code maps to its element', () => {
  const source = '<div>\n<p>\u00a0"a"\n  <b>b</b></p></div>';
  for (const prettify of [false, true]) {
    const { code, map } = build(source, { optimizeSSR: true, prettify });
    const lines = code.slice(0, code.indexOf('<b>')).split('\n');
    const position = { line: lines.length, column: lines.pop().length };
    expect(originalPositionFor(new TraceMap(map), position)).toMatchObject({ source: 'a.vue', line: 3, column: 2 });
  }
});

test('there is a map only on request', () => {
  expect(build('<p/>', { sourceMap: undefined })).not.toHaveProperty('map');
  expect(build('<p :a="b"/>').map).toMatchObject({ version: 3, sourcesContent: ['<p :a="b"/>'], names: ['b'] });
});

// The block starts on line 3, and was de-indented by two columns.
const inMap = { version: 3, sources: ['App.vue'], sourcesContent: ['file'], names: [], mappings: ';AAGE;AACA' };
function placeOf({ code, map }, text) {
  const before = code.slice(0, code.indexOf(text)).split('\n');
  return originalPositionFor(new TraceMap(map), { line: before.length, column: before.at(-1).length });
}

test('inMap leads on to the file', () => {
  const result = build('\n<p>\n  {{ a }}</p>', { inMap });
  expect(placeOf(result, '_vm.a')).toEqual({ source: 'App.vue', line: 5, column: 7, name: 'a' });
  expect(result.map.sourcesContent).toEqual(['file']);
  expect(() => build('<p/>', { inMap: 'AAAA' })).toThrow('"inMap" must be a source map');
});

test('inMap may be an index map', () => {
  const other = { version: 3, sources: ['Part.html'], sourcesContent: ['part'], names: [], mappings: 'AASA' };
  const sections = [inMap, other].map((map, index) => ({ offset: { line: 3 * index, column: 0 }, map }));
  const result = build('\n<p>\n  {{ a }}\n{{ b }}</p>', { inMap: { version: 3, sections } });
  expect(placeOf(result, '_vm.a')).toEqual({ source: 'App.vue', line: 5, column: 7, name: 'a' });
  expect(placeOf(result, '_vm.b')).toEqual({ source: 'Part.html', line: 10, column: 3, name: 'b' });
  expect(result.map.sourcesContent).toEqual(['file', 'part']);
  const linked = { version: 3, sections: [{ offset: sections[0].offset, url: 'a.map' }] };
  expect(() => build('<p/>', { inMap: linked })).toThrow('"inMap" must be a source map');
});

test.each([false, true])('lowered code keeps its places (prettify: %s)', (prettify) => {
  const result = build('<p>\n{{ a?.b ?? 1_0 }}\n<i :x="c"/></p>', { prettify, compilerOptions: { lowerSyntax: true } });
  expect(result.code).not.toContain('?.');
  expect([
    placeOf(result, '_vm.a'),
    placeOf(result, '_vm.c'),
    placeOf(result, result.code.match(/_c\(.i/)[0]),
  ]).toMatchObject([
    { line: 2, column: 3 },
    { line: 3, column: 7 },
    { line: 3, column: 0 },
  ]);
});

test.each([
  ['a preprocessed template', '\np {{ a }}', { preprocessLang: 'pug' }],
  ['another compiler’s code', '\n<p>{{ a }}</p>', { compiler: require('vue-template-compiler') }],
])('%s maps to the start of its block', (_, source, options) => {
  expect(placeOf(build(source, options), '_vm.a')).toMatchObject({ source: 'a.vue', line: 1, column: 0 });
  expect(placeOf(build(source, { ...options, inMap }), '_vm.a')).toMatchObject({ line: 4, column: 2 });
});

test('hooks leave the places of what they do not write', () => {
  const modules = [
    { genData: () => 'b:b,', transformCode: (_, code) => code },
    { postTransformNode: (element) => void element.attrs?.push({ name: 'c', value: 'c' }) },
  ];
  const result = build('<p :a="a">\n{{ d }}</p>', { compilerOptions: { modules } });
  expect(result.code).toContain('{b:_vm.b,attrs:{"a":_vm.a,"c":_vm.c}}');
  expect([placeOf(result, '_vm.a'), placeOf(result, '_vm.d')]).toMatchObject([
    { line: 1, column: 7 },
    { line: 2, column: 3 },
  ]);
});
