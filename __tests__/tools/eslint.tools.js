'use strict';

// The plugin under the oldest and the newest ESLint, from an `.eslintrc` and from a flat config.

const fs = require('fs');
const path = require('path');
const { Folder, ROOT } = require('../cli/support/folder');
const { warnings } = require('../support/cases');
const { toolchain } = require('./support/toolchains');

const WRONG = '<p v-for="a in b" :key="a">{{ this.c }}</p>';
const CHECKED = {
  ...Object.fromEntries(
    warnings.filter(({ api }) => api === 'check').map(({ kind, source }, n) => [`src/${kind}-${n}.vue`, source]),
  ),
  'src/errors.vue': '<template>\n  <div>\n    <p :a="b c" />\n    <i v-else />\n  </div>\n</template>\n',
  'src/windows.vue': `\ufeff<template>\r\n\t<div>\r\n\t\t😀 ${WRONG}\r\n\t</div>\r\n</template>\r\n`,
  'src/no-template.vue': '<script setup>\ndefineModel()\n</script>\n<style scoped src="./page.css"></style>\n',
  'src/page.css': 'body { margin: 0 }',
};

const OTHERS = {
  'other/disabled.vue': `<template>
  <div>
    <!-- eslint-disable-next-line vtc-native/lost-this -- a reason, where a > b -->
    ${WRONG}
    ${WRONG}<!-- eslint-disable-line -->
    <!-- eslint-disable vtc-native/stale-slot, vtc-native/lost-this -->
    ${WRONG}
    <!-- eslint-enable vtc-native/lost-this -->
    <!-- eslint-disable-next-line vtc-native/stale-slot -->
    ${WRONG}
    <!-- vtc-native-ignore lost-this -->
    ${WRONG}
  </div>
</template>
<script setup>
// eslint-disable-next-line vtc-native/define-model
const text = defineModel()
</script>
<!-- eslint-disable vtc-native/scoped-root -->
<style scoped>body { margin: 0 }</style>
`,
  'other/language.vue': '<template lang="unheard-of">p</template>',
  'other/plain.js': 'exports.a = \'<p :a="b c">\';',
};

const TYPESCRIPT = '@typescript-eslint/parser';
const ESLINTRC = {
  ours: './node_modules/vtc-native/eslintrc.js',
  theirs: 'plugin:vue/essential',
  write(project, configs, settings) {
    const parserOptions = configs.includes(this.theirs) ? { parser: TYPESCRIPT } : {};
    project.write('.eslintrc.json', JSON.stringify({ root: true, extends: configs, parserOptions, settings }));
  },
};
const FLAT = {
  ours: "require('vtc-native/eslint').configs.recommended",
  theirs: `...require('eslint-plugin-vue').configs['flat/vue2-essential'],
    { languageOptions: { parserOptions: { parser: require('${TYPESCRIPT}') } } }`,
  write: (project, configs, settings) =>
    project.write('eslint.config.js', `module.exports = [${configs}, ${JSON.stringify({ settings })}]`),
};

const isOurs = ({ ruleId }) => !ruleId?.startsWith('vue/');
const inOrder = (problems) => problems.sort((a, b) => a.filePath.localeCompare(b.filePath));

describe.each([
  ['eslint-7', ESLINTRC],
  ['eslint-10', FLAT],
])('%s', (name, format) => {
  const { ours, theirs } = format;
  const installed = (pack) => path.join(toolchain(name), 'node_modules', pack);

  function createProject(files, hasVuePlugin) {
    const project = new Folder(files).link({ 'vtc-native': 'vtc-native' });
    for (const pack of hasVuePlugin ? ['eslint-plugin-vue', TYPESCRIPT] : []) {
      fs.symlinkSync(installed(pack), project.place(`node_modules/${pack}`), 'junction');
    }
    return project;
  }

  function lint(project, configs, settings = {}, flags = []) {
    format.write(project, configs, { 'vtc-native': settings });
    const { stdout, stderr } = project.node([installed('eslint/bin/eslint.js'), '--format=json', ...flags, '.']);
    expect(stderr).toBe('');
    return JSON.parse(stdout).flatMap(({ filePath, messages }) => messages.map((it) => ({ ...it, filePath })));
  }

  test.each([
    ['alone', false, [ours], {}, []],
    ['before eslint-plugin-vue', true, [ours, theirs], {}, []],
    ['after eslint-plugin-vue', true, [theirs, ours], { ssr: true }, ['--ssr']],
    ['with eslint-plugin-vue installed and not used', true, [ours], { vueVersion: '2.7.16' }, []],
  ])('reports what check does and obeys comments, %s', (_, hasVuePlugin, configs, settings, flags) => {
    const project = createProject({ ...CHECKED, ...OTHERS }, hasVuePlugin);
    const { problems } = JSON.parse(project.cli(['check', '--json', 'src', ...flags]).stdout);
    const expected = problems.map(({ file, rule = 'compile-error', severity, ...same }) => ({
      ...same,
      filePath: project.path(file),
      ruleId: `vtc-native/${rule}`,
      severity: severity === 'error' ? 2 : 1,
    }));
    const messages = lint(project, configs, settings);
    expect(expected.length).toBeGreaterThanOrEqual(10);
    expect(inOrder(messages.filter(isOurs))).toMatchObject([
      { line: 10, ruleId: 'vtc-native/lost-this' },
      { ruleId: 'vtc-native/compile-error', message: expect.stringMatching(/cannot be checked.*unheard-of/s) },
      ...inOrder(expected),
    ]);
    expect(messages.some(({ ruleId }) => ruleId === 'vue/valid-v-else')).toBe(configs.includes(theirs));
  });

  test.each([
    ['the project', '', undefined],
    ['a workspace', 'packages/app/', 'yarn.lock'],
  ])('--cache forgets its results when the Vue of %s is upgraded', (_, folder, lockfile) => {
    const project = createProject({ [`${folder}A.vue`]: '<template><p>{{ a?.b }}</p></template>' }, false);
    const lintWith = (version) => {
      project.write(`${folder}node_modules/vue/package.json`, JSON.stringify({ name: 'vue', version }));
      if (lockfile) project.write(lockfile, `vue@${version}`);
      return lint(project, [ours], {}, ['--cache']).map(({ ruleId }) => ruleId);
    };
    expect(lintWith('2.6.14')).toEqual(['vtc-native/unlowered-syntax']);
    expect(lintWith('2.7.16')).toEqual([]);
  });
});

test('ESLint 9 takes the .eslintrc too, with settings, and beside a mention of the plugin', () => {
  const project = new Folder({
    'A.vue': '<template><p @click="a?.b">{{ a?.b }}</p></template>',
    '.eslintrc.js': `module.exports = {
      extends: [require.resolve('vtc-native/eslintrc')],
      plugins: ['vtc-native'],
      rules: { 'vtc-native/uncalled-handler': 'off' },
      settings: { 'vtc-native': { vueVersion: '2.6.14' } },
    }`,
  }).link({ 'vtc-native': 'vtc-native' });
  const eslint = path.join(ROOT, 'node_modules/eslint/bin/eslint.js');
  const { stdout } = project.node([eslint, '--format=json', '.'], { env: { ESLINT_USE_FLAT_CONFIG: 'false' } });
  const ruleIds = JSON.parse(stdout).flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId));
  expect([...new Set(ruleIds)]).toEqual(['vtc-native/unlowered-syntax']);
});
