'use strict';

// The package under the name @vue/component-compiler-utils, against the real one.

const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping');
const upstream = require('@vue/component-compiler-utils');
const ours = require('../..');
const { Folder } = require('../cli/support/folder');
const { components, templates } = require('../support/corpus');
const { difference } = require('../support/difference');
const { published } = require('../support/upstream');

const compiler = published('2.6.14');

function outcome(utils, options) {
  try {
    const { code, source, errors, tips } = utils.compileTemplate({ compiler, filename: 'a.vue', ...options });
    return { code, source, errors, tips };
  } catch (error) {
    return { thrown: error.message };
  }
}

const templateDifference = (options) => difference(outcome(ours, options), outcome(upstream, options));

test('compileTemplate, on each template of the corpus with a URL, and a tenth of the rest', () => {
  const sample = templates().filter(({ source }, index) => index % 10 === 0 || /\s(src|srcset|href)=/.test(source));
  const found = sample.map(({ source }) => templateDifference({ source, transformAssetUrls: true, prettify: false }));
  expect(found.length).toBeGreaterThan(100);
  expect(found.filter(Boolean)).toEqual([]);
});

const IMAGES = '<p><img src="./a.png#b" srcset="~c/d.png 2x, e.png"><x-y z="@/f"/><i>g</i></p>';

test.each([
  { source: IMAGES, transformAssetUrls: { 'x-y': 'z' }, isProduction: true },
  { source: IMAGES, transformAssetUrls: true, transformAssetUrlsOptions: { base: 'https://a/b' } },
  { source: IMAGES, optimizeSSR: true, compilerOptions: { whitespace: 'condense' } },
  { source: '<p :a="render" @b="({ c, ...d }) => f`${c}`">{{ staticRenderFns }}</p>' },
  { source: '<p :a="props.b"><i><b/></i></p>', isFunctional: true },
  { source: '<p :a="`${b}`"/>', transpileOptions: { transforms: { templateString: false } } },
  { source: 'p(:a="b") c', preprocessLang: 'pug' },
  { source: 'a', preprocessLang: 'unknown' },
  { source: '<p/><p/>' },
  { source: '<p :a="b?.c"/>' },
])('compileTemplate(%j)', (options) => {
  expect(templateDifference({ ...options, prettify: false })).toBeFalsy();
});

test.each(['2.6.14', '2.7.16'])('parse, with the compiler of Vue %s', (version) => {
  const sample = components().filter((_, index) => index % 10 === 0);
  const found = sample.map(({ source, name }) => {
    const options = { source, filename: name, sourceRoot: 'src', compiler: published(version) };
    return difference(ours.parse(options), upstream.parse(options));
  });
  expect(found.filter(Boolean)).toEqual([]);
});

test("styles are Vue 2.6's, whichever Vue is installed", async () => {
  const options = { source: 'a ::v-deep b { top: v-bind(c) }', filename: 'a.vue', id: 'data-v-1' };
  const { code } = upstream.compileStyle(options);
  expect([ours.compileStyle(options).code, (await ours.compileStyleAsync(options)).code]).toEqual([code, code]);
});

describe('postcss plugins', () => {
  const rename = (root) => root.walkRules((rule) => void (rule.selector += ' .added'));
  const later = async (root) => rename(root);
  const refuse = () => {
    throw new Error('refused');
  };
  const base = { source: '\n\n.a { top: 0 }\n@keyframes k { }', filename: 'a.vue', id: 'data-v-1' };
  const summary = ({ code, errors }) => [code, errors.map((it) => [typeof it, it.message ?? it])];

  test.each([
    ['compileStyle', rename, '.a .added[data-v-1]'],
    ['compileStyle', refuse, 'refused'],
    ['compileStyleAsync', later, '.a .added[data-v-1]'],
    ['compileStyleAsync', refuse, 'refused'],
  ])('%s runs %p before scoping', async (name, plugin, sign) => {
    const options = { ...base, postcssPlugins: [plugin] };
    const expected = summary(await upstream[name](options));
    expect(String(expected)).toContain(sign);
    expect(summary(await ours[name](options))).toEqual(expected);
  });

  test('keep the source map, and their messages', () => {
    const source = '<template><p/></template>\n<style>\n.a {\n  top: 0 }</style>';
    const [{ content, map }] = ours.parse({ source, filename: 'a.vue', sourceRoot: '' }).styles;
    const banner = (root, result) => void (root.prepend('b {\n}\n'), result.messages.push({ type: 'mine' }));
    const result = ours.compileStyle({ ...base, source: content, map, postcssPlugins: [banner] });
    const line = result.code.split('\n').findIndex((it) => it.includes('top')) + 1;
    const place = originalPositionFor(new TraceMap(result.map), { line, column: 2 });
    expect([place, result.rawResult.messages]).toMatchObject([{ source: 'a.vue', line: 4 }, [{ type: 'mine' }]]);
  });
});

test.each([
  [{ postcssOptions: { stringifier() {} } }, 'does not support a custom syntax'],
  [{ preprocessLang: 'stylus' }, 'needs the package "stylus", which is not installed'],
])('what it cannot do (%j) is named', (options, message) => {
  expect(() => ours.compileStyle({ source: '', id: 'a', ...options })).toThrow(message);
});

test('each function can be imported by name', () => {
  const names = Object.keys(upstream).join();
  const script = `import { ${names} } from '@vue/component-compiler-utils'; console.log([${names}].map((it) => typeof it).join())`;
  const project = new Folder().link({ '@vue/component-compiler-utils': 'vtc-native' });
  const output = project.succeed(process.execPath, ['--input-type=module', '--eval', script]);
  expect(output).toBe('function,function,function,function\n');
});
