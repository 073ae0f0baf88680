'use strict';

const fs = require('fs');
const os = require('os');
const path = require('path');
const { compileTemplate } = require('../../sfc');
const { preprocess } = require('../../lib/sfc/preprocess');
const { Folder } = require('../cli/support/folder');
const { syntaxTree } = require('../support/syntax-tree');
const { published, withEnvironment } = require('../support/upstream');

const build = (source, options, compiler = compileTemplate) =>
  compiler({ source, filename: __filename, prettify: false, ...options });
const upstream = (source, options) => build(source, options, published('sfc').compileTemplate);
const inProduction = (run) => withEnvironment('production', run);

test('with is stripped, and assets are required', () => {
  expect(
    build('<img :alt="b.map(a => ({ a, c, Math }))" src="./a.svg#i">', {
      transformAssetUrls: true,
      bindings: { c: 'setup-ref' },
    }).code,
  ).toBe(
    'var render = function render(){var _vm=this,_c=_vm._self._c,_setup=_vm._self._setupProxy;return ' +
      `_c('img',{attrs:{"alt":_vm.b.map(a => ({ a, c: _setup.c, Math })),"src":require("./a.svg") + "#i"}})\n}\n` +
      'var staticRenderFns = []\nrender._withStripped = true',
  );
});

test('prettify lays the code out, outside production only', () => {
  const source = '<ul>\n<li v-for="a in b" :id="a"\n:title="c">{{ d }}\n{{ e }}</li><b :id="f"/></ul>';
  expect(build(source, { prettify: undefined }).code.split('\n')).toEqual([
    'var render = function render(){var _vm=this,_c=_vm._self._c;',
    "  return _c('ul',[ //",
    '    _vm._l((_vm.b),function(a){return _c(\'li\',{attrs:{"id":a, //',
    '      "title":_vm.c}},[_vm._v(_vm._s(_vm.d)+ //',
    '      "\\n"+_vm._s(_vm.e))])}),',
    '    _c(\'b\',{attrs:{"id":_vm.f}})],2)',
    '}',
    'var staticRenderFns = []',
    'render._withStripped = true',
  ]);
  expect(build('<p/>', { prettify: true, isProduction: true }).code).toBe(
    upstream('<p/>', { isProduction: true }).code,
  );
});

// With condensed whitespace, each `\n` is a space in the code, and asks for a line break there.
test.each([
  '(function () { return\na })',
  '(function () { throw /* , */\na })',
  '(function* () { yield\na })',
  'async\na => b',
  'a++ +\n+b + 1e+3 +\nc',
  'a?.\n(b) ??\nc',
  '/,"/g.test(\na) + /{/ +\nb',
  '`,${\na},"${\nb}`',
  '"\\",\\\\" +\na + \',"\' +\nb',
  '(a++ as T +\nb)',
])('prettify keeps the meaning of %j', (code) => {
  const options = { isTS: true, compilerOptions: { whitespace: 'condense' } };
  const [plain, pretty] = [false, true].map((prettify) => build(`<p>{{ ${code} }}</p>`, { ...options, prettify }));
  expect(plain.errors).toEqual([]);
  expect(pretty.code).not.toBe(plain.code);
  expect(syntaxTree(pretty.code)).toBe(syntaxTree(plain.code));
});

test('prettify does not break a line inside a string that spans attributes', () => {
  const source = '<p :a="`" \n :b="b"\n :c="`"\n :d="d"/>';
  const { code } = withEnvironment('production', () => build(source, { prettify: true, isProduction: false }));
  expect(code).toContain('"a":`,"b":b,"c":`, //\n');
});

test.each(['k?', 'k?(){}', 'private k', 'public k(){}', 'readonly k', 'declare k', 'override k', 'override k(){}'])(
  'the class member %s needs isTS',
  (member) => {
    const errors = (isTS) => inProduction(() => build(`<p :a="class extends b { ${member} }"/>`, { isTS })).errors;
    expect([errors(false), errors(true)]).toEqual([[expect.stringContaining('(line 1, column 4)')], []]);
  },
);

test.each([
  ['a variable named let beside an assignment to a call', '<p :a="{let}" :b.sync="f()" @c="let; let.d = let"/>'],
  ['many assignments to calls', `<p>${'<x-y :my-value.sync="f(1)"/>'.repeat(250)}</p>`],
  ['a value that parses only in its place', '<p :a="b, c" :is="...d"/>'],
  ['a loop that hides a helper', '<p><b v-for="(_v, _s) in a">{{ _s }}</b>{{ _v }}</p>'],
  ['JSX tags', '<p :a="<Foo b={c}><e.f/></Foo>"/>', { transpileOptions: { plugins: ['jsx'] } }],
  ['the deepest parentheses that Babel parses', `<p :a="${'(a='.repeat(300)}b${')'.repeat(300)}"/>`],
  ['a long flat list', `<p :a="[${'f(a => b),'.repeat(20_000)}]"/>`],
])('%s gives upstream’s code', (_, source, options = {}) => {
  const modules = [{ transformCode: (_, code) => `(${code})` }];
  for (const all of [options, { ...options, compilerOptions: { modules } }]) {
    expect(inProduction(() => build(source, all).code)).toBe(inProduction(() => upstream(source, all).code));
  }
});

test('an expression that nests (a= too deeply is refused', () => {
  const errors = (depth) => inProduction(() => build(`<p :a="${'(a='.repeat(depth)}b${')'.repeat(depth)}"/>`).errors);
  expect(errors(200)).toEqual([]);
  expect(errors(4000)).toEqual([expect.stringMatching(/the limit is 1500 levels of parentheses.*column 4\)$/s)]);
});

describe('preprocessLang', () => {
  test('runs the project’s engine', () => {
    const options = { preprocessLang: 'pug', preprocessOptions: { name: 'x' } };
    expect(build('p(:a="b") #{name}', options)).toEqual(upstream('p(:a="b") #{name}', options));
  });

  // Each stand-in has the shape of the real package.
  test.each([
    ['twig', 'twig', 'exports.twig = ({ data }) => ({ render: () => data })'],
    ['swig', 'swig-templates', 'exports.setDefaults = () => {}; exports.compile = (source) => () => source'],
    ['bracket', 'bracket-template', 'exports.default = { compile: (source) => () => source }'],
    ['haml', 'hamljs', 'exports.render = (source) => source'],
  ])('finds %s in the package %s beside the component', (preprocessLang, name, code) => {
    const project = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-'));
    try {
      fs.mkdirSync(path.join(project, 'node_modules', name), { recursive: true });
      fs.writeFileSync(path.join(project, 'node_modules', name, 'index.js'), code);
      const filename = path.join(project, 'a.vue');
      expect(build('<p>a</p>', { preprocessLang, filename }).code).toBe(build('<p>a</p>').code);
    } finally {
      fs.rmSync(project, { recursive: true });
    }
  });

  test('tells which files Pug included, and which one is broken', () => {
    const folder = new Folder({ 'a.pug': 'include b.pug', 'b.pug': 'b', 'c.pug': 'p(' });
    const [options, read, broken] = [{ filename: folder.path('A.vue') }, [], []];
    expect(preprocess('p\n  include a.pug', 'pug', options, read)).toBe('<p><b></b></p>');
    expect(() => preprocess('include c.pug', 'pug', options, broken)).toThrow('no closing bracket');
    expect([read, broken]).toEqual([[folder.path('a.pug'), folder.path('b.pug')], [folder.path('c.pug')]]);
  });

  test('an unknown language is an entry in errors', () => {
    expect(build('a', { preprocessLang: 'nope' })).toEqual(upstream('a', { preprocessLang: 'nope' }));
  });

  test('a missing engine and a faulty template throw', () => {
    expect(() => build('a', { preprocessLang: 'slm' })).toThrow('needs the package "slm"');
    expect(() => build('p(', { preprocessLang: 'pug' })).toThrow('no closing bracket');
  });
});

describe('deliberate differences', () => {
  test('code that does not parse is a located error', () => {
    const source = '<div>\n  <p :a="b c"/>\n</div>';
    expect(() => inProduction(() => upstream(source))).toThrow(/Unexpected token/);
    const ranged = inProduction(() => build(source, { compilerOptions: { outputSourceRange: true } }));
    expect(ranged.errors).toEqual([{ msg: expect.stringContaining(':a="b c"'), start: 11, end: 19 }]);
    expect(ranged.code).toBe('var render = function () {}\nvar staticRenderFns = []\n');
    expect(inProduction(() => build(source)).errors).toEqual([expect.stringMatching(/\(line 2, column 6\)$/)]);
  });

  test('so is an error that only a second pass finds, or one in another compiler’s code', () => {
    expect(inProduction(() => build('<p :a="(b, b) => 1"/>')).errors).toEqual([
      expect.stringContaining('Duplicate parameter'),
    ]);
    const jump = (body) => `<p @a="(() => { for (;;) { b(() => { ${body} }) } })()"/>`;
    expect(inProduction(() => build(jump('continue'))).errors).toEqual([expect.stringContaining('Illegal continue')]);
    expect(inProduction(() => build(jump('c: d: for (;;) continue c'))).errors).toEqual([]);
    expect(inProduction(() => build(jump('c: d: { continue c }'))).errors).toEqual([
      expect.stringContaining('Illegal continue'),
    ]);
    const rest = (value) => `<p :a="async (...[b = ${value}]) => 1"/>`;
    expect(inProduction(() => build(rest('await c'))).errors).toEqual([expect.stringContaining('await')]);
    expect(inProduction(() => build(rest('async () => await c'))).errors).toEqual([]);
    expect(inProduction(() => build('<p :a="{ get b(...c) {} }"/>')).errors).toEqual([
      expect.stringMatching(/getter/i),
    ]);
    expect(build('<p :a="b;"/>', { compiler: published() }).errors).toEqual([
      expect.stringContaining('does not parse'),
    ]);
  });

  test('with isTS, TypeScript is accepted in development too', () => {
    const source =
      '<x-y :a="(b as Kind)!.c" @d="(e: Event) => f<Kind>(e)" #default="{ g }: Props">{{ g as string }}</x-y>';
    const options = { isTS: true, isProduction: true };
    expect(build(source, options)).toMatchObject({
      errors: [],
      code: inProduction(() => upstream(source, options)).code,
    });
    expect(build(source).errors).not.toEqual([]);
    expect(build('<p :a="b +"/>', options).errors).toEqual(upstream('<p :a="b +"/>', options).errors);
  });

  test('the text __render__ is left alone', () => {
    expect(build('<p>a __render__ b</p>').code).toContain('"a __render__ b"');
  });

  test('loop and catch variables are not prefixed', () => {
    const handler =
      'a(); for (var i = 0; i < n; i++) f(i); for (const [k] of m) f(k, i); try {} catch (e) { f(e) } f(e, k)';
    expect(build(`<p @x="${handler}"/>`).code).toContain(
      '_vm.a(); for (var i = 0; i < _vm.n; i++) _vm.f(i); for (const [k] of _vm.m) _vm.f(k, i); ' +
        'try {} catch (e) { _vm.f(e) } _vm.f(_vm.e, _vm.k)',
    );
  });

  test('a loop that destructures into variables sets them on the component', () => {
    expect(build('<p @x="a(); for ([k] of o) f(k)"/>').code).toContain('for ([_vm.k] of _vm.o) _vm.f(_vm.k)');
  });

  test('a comma inside a srcset URL does not split it', () => {
    expect(build('<img srcset="./a,b.png 1x,./c.png, data:x,y 2x">', { transformAssetUrls: true }).code).toContain(
      '"srcset":require("./a,b.png") + " 1x, " + require("./c.png") + ", " + "data:x,y" + " 2x"',
    );
  });

  test('a shorthand with a default in an assignment gets working code', () => {
    expect(build('<p @x="({ a = 1 } = b)"/>').code).toContain('({ a: _vm.a = 1 } = _vm.b)');
  });
});
