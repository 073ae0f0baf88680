'use strict';

const { execFileSync } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { types } = require('util');
const ours = require('../..');
const { observe, published, withEnvironment } = require('../support/upstream');

const { compile, compileToFunctions, generateCodeFrame, parseComponent } = ours;

function inNewProcess(expression, options) {
  const script = `const vtc = require(${JSON.stringify(
    require.resolve('../..'),
  )}); console.log(JSON.stringify(${expression}))`;
  const env = { ...(options?.env ?? process.env), VTC_NATIVE_BACKEND: BACKEND };
  return JSON.parse(
    execFileSync(process.execPath, ['-e', script], { encoding: 'utf8', stdio: 'pipe', ...options, env }),
  );
}

describe('the result', () => {
  test('belongs to the caller’s realm', () => {
    const { ast, errors, staticRenderFns } = compile('<p><b>a</b></p>');
    for (const list of [ast.children, errors, staticRenderFns]) expect(list).toBeInstanceOf(Array);
    expect(Object.getPrototypeOf(ast)).toBe(Object.prototype);
    expect(types.isProxy(ast)).toBe(false);
  });

  test('has an enumerable, stable and assignable ast', () => {
    const result = compile('<p/>');
    expect({ ...result }.ast).toBe(result.ast);
    expect(Object.create(result).ast).toBe(result.ast);
    result.ast = 1;
    expect(result.ast).toBe(1);
  });

  const copyDescriptors = (result, keys) =>
    keys.reduce((copy, key) => Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(result, key)), {});
  const deepProxy = (object) =>
    Object(object) === object ? new Proxy(object, { get: (...args) => deepProxy(Reflect.get(...args)) }) : object;

  test.each([
    ['behind a proxy', (result) => new Proxy(result, {})],
    ['behind a deep proxy', deepProxy],
    ['in a copy of all descriptors', (result) => copyDescriptors(result, Reflect.ownKeys(result))],
    ['in a copy of the enumerable descriptors', (result) => copyDescriptors(result, Object.keys(result))],
    ['when sealed', Object.seal],
    ['when its tips were replaced', (result) => new Proxy(Object.assign(result, { tips: [] }), {})],
  ])('has an ast to read and assign %s', (_, disguise) => {
    const result = disguise(compile('<p/>'));
    expect(result.ast.tag).toBe('p');
    result.ast = 1;
    expect(result.ast).toBe(1);
  });

  test('keeps its ast when frozen, or when a copy’s is assigned', () => {
    const result = compile('<p/>');
    copyDescriptors(result, Reflect.ownKeys(result)).ast = 1;
    expect(() => (Object.freeze(result).ast = 2)).toThrow(TypeError);
    expect(result.ast.tag).toBe('p');
  });

  test('keeps the ast of its own options and mode, whenever that is read', () => {
    const options = { outputSourceRange: true, delimiters: ['[', ']'] };
    compile('<a/>');
    const result = compile('<p>[a]</p>', options);
    options.delimiters[0] = '(';
    expect(withEnvironment('production', () => result.ast)).toMatchObject({
      start: 0,
      children: [{ expression: '_s(a)' }],
    });
  });
});

describe('options', () => {
  test.each([
    [{ delimiters: ['[['] }, 'delimiters'],
    [{ delimiters: '[]' }, 'delimiters'],
    [{ whitespace: 1 }, 'whitespace'],
    [{ modules: [null] }, 'modules'],
    [{ modules: [{ genData: 'a' }] }, 'genData'],
    [{ directives: { a: 1 } }, 'directives.a'],
    [{ isUnaryTag: true }, 'isUnaryTag'],
    [{ bindings: 'a' }, 'bindings'],
    [{ vueVersion: 'latest' }, 'vueVersion'],
  ])('%j is a TypeError that names it', (options, name) => {
    expect(() => compile('<p/>', options)).toThrow(TypeError);
    expect(() => compile('<p/>', options)).toThrow(name);
  });

  test.each([undefined, null, 1, Buffer.from('<p/>')])('a template of %p is a TypeError', (template) => {
    expect(() => compile(template)).toThrow(
      new TypeError(`The template must be a string, got ${template === null ? 'null' : typeof template}.`),
    );
  });

  test.each([null, undefined])('%p means what it means to upstream, for each option', (value) => {
    const source = '<div><p class="a"><b>x</b> <br>\n<div :value="a"><svg/></div><pre> </pre></p></div>';
    const names =
      'whitespace preserveWhitespace delimiters comments optimize expectHTML bindings modules directives staticKeys isReservedTag isUnaryTag isPreTag mustUseProp getTagNamespace canBeLeftOpenTag unknown';
    for (const name of names.split(' '))
      expect(compile(source, { [name]: value })).toEqual(published().compile(source, { [name]: value }));
    expect(compile(source, value)).toEqual(published().compile(source, value));
  });
});

describe('the environment', () => {
  test('NODE_ENV is read on each call', () => {
    expect(withEnvironment('production', () => compile('<p>').errors)).toEqual([]);
    expect(withEnvironment('development', () => compile('<p>').errors)).toEqual(['tag <p> has no matching end tag.']);
  });

  test.each([
    ['development', {}, ['tag <template> has no matching end tag.']],
    ['production', {}, []],
    ['production', { strict: true }, ['tag <template> has no matching end tag.']],
  ])('a broken component in %s with %j', (mode, options, errors) => {
    expect(withEnvironment(mode, () => parseComponent('<template>', options).errors)).toEqual(errors);
  });

  test('VUE_ENV=server allows <style>', () => {
    const expression = `vtc.compile('<div :a="b"><style>a</style></div>').render.includes('style')`;
    expect(inNewProcess(expression, { env: { VUE_ENV: 'server' } })).toBe(true);
    expect(inNewProcess(expression, { env: {} })).toBe(false);
  });
});

describe('vueVersion', () => {
  const source = '<p><slot>a</slot></p>';

  function withInstalledVue(version, run) {
    const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-version-'));
    fs.mkdirSync(path.join(cwd, 'node_modules/vue'), { recursive: true });
    fs.writeFileSync(path.join(cwd, 'node_modules/vue/package.json'), JSON.stringify({ version }));
    try {
      return run(() => inNewProcess(`vtc.compile('${source}').render`, { cwd }));
    } finally {
      fs.rmSync(cwd, { recursive: true });
    }
  }

  test.each([
    ['2.6.10', '2.6.10'],
    ['2.7.0', '2.7.16'],
    ['3.4.0', '2.7.16'],
  ])('with Vue %s installed, defaults to %s', (installed, expected) => {
    withInstalledVue(installed, (render) => expect(render()).toBe(published(expected).compile(source).render));
  });

  test('an older version is refused', () => {
    expect(() => compile(source, { vueVersion: '2.6.9' })).toThrow('Vue 2.6.10 to 2.7.16, not for Vue 2.6.9');
    withInstalledVue('2.5.22', (render) => expect(render).toThrow('not for Vue 2.5.22'));
  });
});

describe.each(['compileToFunctions', 'ssrCompileToFunctions'])('%s', (api) => {
  const Vue = require('vue');
  const root = new Vue();
  const Tree = Vue.extend({ name: 'file-tree', __file: 'src/Tree.vue' });
  const nested = new Vue({ parent: new Tree({ parent: new Tree({ parent: root }) }) });

  test.each([
    ['errors', '<p :a="+" b b>', {}],
    ['errors with frames', '<div>\n<p :a="+"></div>', { outputSourceRange: true }],
    ['tips', '<p><x-y v-for="a in b"/></p>', { outputSourceRange: true }],
    ['unparsable code', '<p :a="b;"/>', {}],
    ['a modifier on v-on', '<p v-on.once="a"/>', {}],
    ['the root component', '<p>root', {}, root],
    ['a nested component', '<p>nested', {}, nested],
    ['a recursive root', '<p>recursive', {}, new Tree({ parent: new Tree() })],
    ['a constructor', '<p>constructor', {}, Tree],
    ...['a-b_c', '_a__b-_c--d', 'é-é-1', '-'].map((name) => [`the name ${name}`, `<p>${name}`, {}, { name }]),
    ...['a\\b/c-d.vue', 'a/.vue', 'a.js'].map((__file) => [`the file ${__file}`, `<p>${__file}`, {}, { __file }]),
  ])('reports %s as upstream does, once', (_, template, options, vm = undefined) => {
    const reports = (compiler) => observe('development', () => compiler[api](template, options, vm)).printed;
    const expected = reports(published());
    expect(expected).not.toEqual([]);
    expect(reports(ours)).toEqual(expected);
    expect(reports(ours)).toEqual([]);
  });

  test('sends errors to the warn option', () => {
    const warn = jest.fn();
    ours[api]('<i>', { warn }, root);
    expect(warn.mock.calls).toEqual([
      ['Error compiling template:\n\n<i>\n\n- tag <i> has no matching end tag.\n', root],
    ]);
  });
});

describe('the cache of compileToFunctions', () => {
  const source = '<p><b/> <i/></p>';

  test('respects options and hooks', () => {
    const module = { genData: () => '' };
    expect(compileToFunctions(source)).toBe(compileToFunctions(source, {}));
    expect(compileToFunctions(source, { preserveWhitespace: false })).not.toBe(compileToFunctions(source));
    expect(compileToFunctions(source, { modules: [module] })).toBe(compileToFunctions(source, { modules: [module] }));
    expect(compileToFunctions(source, { modules: [module] })).not.toBe(
      compileToFunctions(source, { modules: [{ genData: () => '' }] }),
    );
  });

  test('is bounded', () => {
    const first = compileToFunctions(source);
    for (let index = 0; index < 2000; index++) compileToFunctions(`<p>${index}</p>`);
    expect(compileToFunctions(source)).not.toBe(first);
  });
});

test('generateCodeFrame equals upstream for every range', () => {
  const source = '<a>\n\t中😀\n\n  <b/>\r\nlong line\n\n\n</a>';
  const last = source.replace('\r', '').length;
  for (let start = -1; start <= last + 2; start++) {
    for (let end = start - 1; end <= last; end++)
      expect(generateCodeFrame(source, start, end)).toBe(published().generateCodeFrame(source, start, end));
  }
  expect(generateCodeFrame('a\nb')).toBe(published().generateCodeFrame('a\nb'));
});

test('parseComponent gives a plain, mutable descriptor', () => {
  const descriptor = parseComponent(
    '<template>\n  <p/>\n</template>\n<script setup lang="ts">a</script><docs>b</docs>',
    { pad: true },
  );
  expect(descriptor).toMatchObject({
    template: { content: '\n<p/>\n', start: 10, end: 18 },
    scriptSetup: { content: '\n\n\na', lang: 'ts', setup: true },
    customBlocks: [{ type: 'docs' }],
  });
  descriptor.template.content = 'changed';
  expect(structuredClone(descriptor).template.content).toBe('changed');
});
