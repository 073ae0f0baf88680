'use strict';

// The plugin under a real ESLint 9, installed from the tarball.

const { warnings } = require('../support/cases');
const { installProject, packTarball } = require('../package/support/install');

const WRONG = '<p v-for="a in b" :key="a">{{ this.c }}</p>';
const FILES = {
  ...Object.fromEntries(
    warnings.filter(({ api }) => api === 'check').map(({ kind, source }, n) => [`${kind}-${n}.vue`, source]),
  ),
  'errors.vue': '<template>\n  <div>\n    <p :a="b c" />\n    <i v-else />\n  </div>\n</template>\n',
  'windows.vue': `\ufeff<template>\r\n\t<div>\r\n\t\t😀 ${WRONG}\r\n\t</div>\r\n</template>\r\n`,
};

const DISABLED = `<template>
  <div>
    <!-- eslint-disable-next-line vtc-native/lost-this -- a reason -->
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
`;

const OURS = "require('vtc-native/eslint').configs.recommended";
const THEIRS = `...require('eslint-plugin-vue').configs['flat/vue2-essential'],
  { languageOptions: { parserOptions: { parser: require('@typescript-eslint/parser') } } }`;
const VUE_PLUGIN = {
  'eslint-plugin-vue': '10.4.0',
  'vue-eslint-parser': '10.2.0',
  '@typescript-eslint/parser': '8.44.0',
  typescript: '5.9.3',
};

const projects = {};
beforeAll(() => {
  const basics = { eslint: '9.39.5', 'vtc-native': `file:${packTarball()}` };
  projects.bare = installProject(basics);
  projects.vue = installProject({ ...basics, ...VUE_PLUGIN });
  for (const project of Object.values(projects)) {
    for (const [name, text] of Object.entries(FILES)) project.write(`src/${name}`, text);
    project.write('disabled.vue', DISABLED);
    project.write('other/pug.vue', '<template lang="pug">p</template>');
    project.write('other/plain.js', 'exports.a = \'<p :a="b c">\';');
  }
});

describe.each([
  ['alone', 'bare', [OURS]],
  ['before eslint-plugin-vue', 'vue', [OURS, THEIRS]],
  ['after eslint-plugin-vue', 'vue', [THEIRS, OURS]],
  ['with eslint-plugin-vue installed and not used', 'vue', [OURS]],
])('%s', (_, name, configs) => {
  function lint(target, settings = {}) {
    const config = `module.exports = [${configs}, { settings: { 'vtc-native': ${JSON.stringify(settings)} } }]`;
    projects[name].write('eslint.config.js', config);
    const { stdout, stderr } = projects[name].node(['node_modules/eslint/bin/eslint.js', '--format=json', target]);
    expect(stderr).toBe('');
    return JSON.parse(stdout).flatMap(({ filePath, messages }) => messages.map((it) => ({ ...it, filePath })));
  }
  const isOurs = ({ ruleId }) => !ruleId?.startsWith('vue/');

  test.each([
    [{}, [], 8],
    [{ ssr: true, vueVersion: '2.6.12' }, ['--ssr', '--vue-version=2.6.12'], 11],
  ])('reports what check does, with the settings %j', (settings, flags, least) => {
    const { stdout } = projects[name].run('npx', ['--no', 'vtc-native', 'check', '--json', 'src', ...flags]);
    const expected = JSON.parse(stdout).problems.map(({ file, rule = 'compile-error', severity, ...same }) => ({
      ...same,
      filePath: projects[name].path(file),
      ruleId: `vtc-native/${rule}`,
      severity: severity === 'error' ? 2 : 1,
    }));
    const messages = lint('src', settings);
    expect(expected.length).toBeGreaterThanOrEqual(least);
    expect(messages.filter(isOurs)).toMatchObject(expected);
    expect(messages.some(({ ruleId }) => ruleId === 'vue/valid-v-else')).toBe(configs.includes(THEIRS));
  });

  test('obeys comments', () => {
    expect(lint('disabled.vue').filter(isOurs)).toMatchObject([{ line: 10, ruleId: 'vtc-native/lost-this' }]);
  });

  test('names a file that it cannot check, and leaves scripts alone', () => {
    expect(lint('other').filter(isOurs)).toMatchObject([
      { ruleId: 'vtc-native/compile-error', message: expect.stringMatching(/cannot be checked.*pug/s) },
    ]);
  });
});
