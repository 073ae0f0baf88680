'use strict';

// Errors and tips, where people meet them: with the component's own line, and a frame of the file as it was written.

const { Project } = require('./support/project');
const { runJest, vite, webpack } = require('./support/tools');

/** The template starts on line 5, and is indented. */
const component = (line, attributes = '') =>
  `<script>\nexport default {};\n</script>\n\n<template${attributes}>\n    <div>\n      ${line}\n    </div>\n</template>\n`;

const FILES = {
  'Statement.vue': component('<p :title="a;" />'),
  'Unclosed.vue': component('<span>é').replace(/\n/g, '\r\n'),
  'Pug.vue': '<script>export default {}</script>\n\n<template lang="pug">\ndiv\n  p(:title="a +")\n</template>\n',
  'Outer.vue': '<template src="./inner.html"></template>\n',
  'inner.html': '<div>\n  <p v-if="a b" />\n</div>\n',
  'BigInt.vue': component('<p :title="10n" />'),
  'Async.vue': component('<p @click="async () => await f()" />'),
  'Declared.vue': '<template><p>{{ window.name }}</p></template><script>export default { props: ["window"] }</script>',
  'Undeclared.vue': '<template><p>{{ window.name }}</p></template><script>export default { props: ["a"] }</script>',
  'Cut.vue': '<template><p /></template>\n<script>\nexport default {}; // "</script>"\n</script>\n',
  'Tip.vue': component('<p @click="a ? f : g" />'),
};

const STATEMENT = /Statement\.vue:7:10: .+\n\n(.*\n){2} +7 \| {7}<p :title="a;" \/>\n +\| {10}\^{11}\n/s;
const TIP = /Tip\.vue:7:10: .+7 \| {7}<p @click/s;

describe.each(['2.7.16', '2.6.14'])('on Vue %s', (vueVersion) => {
  let project;
  beforeAll(() => {
    project = new Project(vueVersion);
    for (const [name, text] of Object.entries(FILES)) project.write(`src/${name}`, text);
  });
  afterAll(() => project.remove());

  const build = (names, settings) =>
    webpack(project, { plugin: 'last', targets: ['web'], entry: names.map((name) => `./src/${name}.vue`), ...settings })
      .problems;

  test('webpack in development', () => {
    const names = ['Statement', 'Unclosed', 'Pug', 'Outer', 'Tip', 'BigInt', 'Async'];
    const { errors, warnings } = build(names, { mode: 'development' });
    const about = (name) => errors.find((error) => error.includes(`${name}:`));
    expect(about('Statement.vue')).toMatch(STATEMENT);
    expect(about('Unclosed.vue')).toMatch(/Unclosed\.vue:7:7: tag <span> has no matching end tag\..+7 \| {7}<span>é/s);
    expect(about('Pug.vue')).toMatch(/Pug\.vue:4:1: invalid expression.+In the rendered HTML:.+<p :title="a \+">/s);
    expect(about('inner.html')).toMatch(/inner\.html:2:6: invalid expression.+2 \| {3}<p v-if="a b"/s);
    if (vueVersion === '2.6.14') {
      expect(about('BigInt.vue')).toMatch(/BigInt\.vue:7:20: buble/);
      expect(about('Async.vue')).toMatch(/Async\.vue:7:18: buble.+async functions/);
    }
    expect(errors).toHaveLength(vueVersion === '2.6.14' ? 6 : 4);
    expect(warnings).toEqual([]);
  });

  test('webpack in production, with `strict`', () => {
    expect(build(['Statement', 'Tip'], { pluginOptions: { strict: true } })).toEqual({
      errors: [expect.stringMatching(STATEMENT)],
      warnings: [expect.stringMatching(TIP)],
    });
  });

  test('`strict` reads the rest of the component, as `check` does', () => {
    const { warnings } = build(['Declared', 'Undeclared', 'Cut'], { pluginOptions: { strict: true } });
    expect(warnings.map((warning) => /(\w+\.vue:\d+):.*\[([\w-]+)\]/.exec(warning).slice(1)).sort()).toEqual([
      ['Cut.vue:3', 'script-cut-short'],
      ['Undeclared.vue:1', 'prefixed-global'],
    ]);
  });

  test('`strict` leaves the bundle as it is', () => {
    const bundles = [true, false].map(
      (strict) => webpack(project, { plugin: 'last', pluginOptions: { strict } }).files,
    );
    expect(bundles[0]).toEqual(bundles[1]);
  });

  test('Jest, with `strict`', () => {
    project.write(
      'problems/tip.spec.js',
      "test('builds', () => ['Tip', 'Declared'].forEach((name) => require(`../src/${name}.vue`)));",
    );
    project.write('problems/error.spec.js', "require('../src/Statement.vue');");
    const transform = { '\\.vue$': ['vtc-native/jest', { strict: true }] };
    const { stderr } = runJest(project, { transform, roots: [project.path('problems')] }, { args: ['--runInBand'] });
    expect(stderr).toMatch(/Statement\.vue:7:10: .+7 \| {7}<p :title="a;"/s);
    expect(stderr.match(/7 \| {7}<p :title="a;"/g)).toHaveLength(1);
    expect(stderr).toMatch(TIP);
    expect(stderr).not.toContain('prefixed-global');
    expect(stderr).toMatch(/Suites: 1 failed, 1 passed/);
  });

  test('Vite, with `strict`', () => {
    const settings = { command: 'serve', files: ['Tip.vue'], importForm: 'plugin', ourOptions: { strict: true } };
    expect(vite(project, settings).stderr).toMatch(TIP);
  });

  if (vueVersion !== '2.7.16') return;

  test.each([
    { command: 'build', entry: 'src/Statement.vue' },
    { command: 'serve', files: ['Statement.vue'] },
  ])("Vue's plugin for Vite, in $command", (settings) => {
    const { status, stderr } = vite(project, { ...settings, importForm: 'default' }, { mayFail: true });
    expect(status).toBe(1);
    expect(stderr).toMatch(STATEMENT);
  });

  test("Vue's plugin for Vite, with `strict`", () => {
    const settings = { command: 'serve', files: ['Tip.vue'], importForm: 'default', ourOptions: { strict: true } };
    expect(vite(project, settings).stderr).toMatch(TIP);
  });
});

test.each([
  ['webpack', (options) => new (require('../../webpack'))(options)],
  ['vite', require('../../vite').vue],
  ['vite', require('../../vite').withOptions],
  ['jest', require('../../jest').createTransformer],
])('vtc-native/%s names a wrong option', (name, create) => {
  expect(() => create({ sourcemap: false })).toThrow(`vtc-native/${name} has no option "sourcemap"`);
  expect(() => create({ strict: 'yes' })).toThrow('must be true or false');
});
