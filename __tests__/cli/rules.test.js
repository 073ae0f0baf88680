'use strict';

const fs = require('fs');
const path = require('path');
const { ruleNames } = require('../../lib/component/problems');
const { warnings } = require('../support/cases');
const { CORPUS_DIRECTORY, components, setupComponents } = require('../support/corpus');
const { RULE_EXAMPLES: examples } = require('../support/rule-examples');
const { Folder } = require('./support/folder');

function check(files, ...args) {
  const { status, stdout, stderr } = new Folder(files).cli(['check', '--json', ...args]);
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}
const rulesOf = ({ problems }) => problems.map(({ rule }) => rule);

describe('docs/rules.md', () => {
  test('has every rule, and no other', () => {
    expect(examples.map(({ rule }) => rule).sort()).toEqual(ruleNames());
  });

  test.each([...new Set(examples.map(({ flags }) => flags))])('its examples hold, with flags "%s"', (flags) => {
    const chosen = examples.filter((example) => example.flags === flags);
    const files = chosen.flatMap((it) => [
      ...['wrong', 'right'].map((side) => [`${it.rule}.${side}.vue`, it[side]]),
      ...Object.entries(it.files),
    ]);
    const { problems } = check(Object.fromEntries(files), ...flags.split(' ').filter(Boolean));
    const found = problems.filter(({ file, rule }) => rule || file !== 'misleading-error.wrong.vue');
    expect(found.map(({ file, rule }) => `${file} ${rule}`).sort()).toEqual(
      chosen.map(({ rule }) => `${rule}.wrong.vue ${rule}`).sort(),
    );
  });
});

describe('in CI', () => {
  const files = {
    'A.vue': '<template>\n<p @click="a?.b" style="a: b"\n><x-y v-for="c in d" /><i :[e]="f" /></p></template>',
  };

  test('a warning ends in the name of its rule, which --json gives apart', () => {
    expect(new Folder(files).cli(['check']).stdout).toMatch(
      /^A\.vue:2:4: warning: .* instead\. \[uncalled-handler\]\n/,
    );
    expect(check(files).problems[0]).toMatchObject({
      rule: 'uncalled-handler',
      message: expect.stringMatching(/ instead\.$/),
      endColumn: 17,
    });
  });

  test("--ssr adds the server's rules, and repeats nothing", () => {
    expect(rulesOf(check(files))).toEqual(['uncalled-handler', 'unkeyed-component-list']);
    expect(rulesOf(check(files, '--ssr'))).toEqual([...rulesOf(check(files)), 'dynamic-argument-on-server']);
  });

  test('--ignore may be repeated or take a list, and refuses an unknown name', () => {
    const ignored = ['--ignore', 'uncalled-handler,stale-slot', '--ignore=unkeyed-component-list'];
    expect(check(files, '--ssr', ...ignored)).toMatchObject({ warnings: 1, problems: [{ line: 3 }] });
    expect(check(files, '--ignore', 'stale')).toEqual({
      status: 2,
      stderr: expect.stringMatching(/No rule is called "stale".*\n {2}stale-slot\n/s),
    });
  });

  test.each([
    [['2'], 0, ''],
    [['1'], 1, 'Too many warnings: --max-warnings allows 1.\n'],
    [['1', '--ignore', 'uncalled-handler'], 0, ''],
    [['few'], 2, expect.stringContaining('takes a whole number')],
    [[''], 2, expect.stringContaining('takes a whole number')],
  ])('--max-warnings %j exits with %i', (args, status, stderr) => {
    expect(check(files, '--max-warnings', ...args)).toMatchObject({ status, stderr });
  });
});

test('a file is judged with what its script declares', () => {
  const template = '<template><my-view :a="window.a" v-model="myView" /></template>';
  const { problems } = check({
    'broken.vue': `${template}<script>const =</script>`,
    'separate.html': '<p>{{ window.a }}</p>',
    'data.vue': `${template}<script>export default { data: () => ({}), computed: { window: () => window } }</script>`,
    'none.vue': `${template}<script>export default {}</script>`,
    'setup.vue': `${template}<script setup lang="ts">defineProps<{ window: any }>(); let myView: string</script>`,
  });
  expect(problems.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
    'none.vue prefixed-global',
    'setup.vue tag-shadowed-by-binding',
  ]);
});

test.each([
  ['a syntax error', 'const a = ;', 11, /Unexpected token/],
  ['an export', 'export const a = 1', 1, /cannot contain ES module exports/],
  ['a second defineProps', "defineProps(['a']); defineProps(['b'])", 21, /duplicate defineProps/],
  ['a prop that reads a local', 'let c; defineProps({ b: { default: c } })', 36, /locally declared/],
])('%s in <script setup> is an error, beside those of the template', (_, code, column, message) => {
  const text = `<template>\r\n  <p title="😀" v-model="a" />\r\n</template>\r\n<script setup>\r\n${code}\r\n</script>`;
  expect(check({ 'A.vue': text })).toMatchObject({
    status: 1,
    problems: [
      { rule: 'model-on-plain-element' },
      { severity: 'error', line: 5, column, message: expect.stringMatching(message) },
    ],
  });
});

test('an error in <script setup> that has no place is put at the start of the block', () => {
  const folder = new Folder({
    'A.vue': '<script lang="ts">let a</script>\n<script setup>\nlet b</script>',
    'B.vue': '<script setup>\nexport const a = 1</script>',
  }).link({ vue: 'vue' });
  expect(JSON.parse(folder.cli(['check', '--json', '--vue-version=2.7.10']).stdout).problems).toMatchObject([
    { line: 3, column: 1, message: expect.stringMatching(/^<script> and <script setup> must have the same lang/) },
    { line: 2, column: 1, message: expect.stringMatching(/^<script setup> cannot contain ES module exports/) },
  ]);
});

test('an unclosed comment in a component is named once, beside the errors it causes', () => {
  const { problems } = check({ 'A.vue': '<template>\n  <div>\n    <!-- note <p>a</p>\n  </div>\n</template>\n' });
  expect(problems.filter(({ rule }) => rule)).toMatchObject([{ rule: 'misleading-error', line: 3, column: 5 }]);
});

test('a pug comment silences a rule too', () => {
  const pug = (comment) => `<template lang="pug">\ndiv\n  ${comment}\n  p(v-model="a")\n</template>`;
  const { problems } = check({ 'A.vue': pug('// vtc-native-ignore model-on-plain-element'), 'B.vue': pug('// a') });
  expect(problems.map(({ file }) => file)).toEqual(['B.vue']);
});

test('each listed input gets its warning, or none', () => {
  const EXPECTED = {
    'deep-on-2.6': ['unsupported-deep', '::v-deep'],
    hydration: ['repaired-nesting', 'adds a <tbody>'],
    'style-cut': ['style-cut-short', 'grid-template-columns is cut at the line break'],
    'dropped-on-template': ['ignored-attribute', 'always shown'],
    'lost-this': ['lost-this', 'inside v-for.* Write "unit"'],
    'model-argument': ['model-argument', '"value".* :open.sync'],
    'buble-spread': ['spread-of-non-array', 'Array.from'],
    'bound-asset': ['bound-asset-path', 'require'],
    'slot-replaced': ['replaced-slot', 'only the last <template>.* v-else'],
  };
  for (const { kind, api, source, options } of warnings) {
    const flags = [options.ssr && '--ssr', options.vueVersion && `--vue-version=${options.vueVersion}`].filter(Boolean);
    const { problems } = check({ [api === 'check' ? 'A.vue' : 'A.html']: source }, ...flags);
    const [rule, advice] = EXPECTED[kind] ?? [];
    expect(problems).toMatchObject(kind === 'quiet' ? [] : [{ rule, message: expect.stringMatching(advice) }]);
  }
});

// Each of these was judged against its component, and is true. A new one needs the same before it is added.
test('the warnings on real components are the known ones', () => {
  const fetched = components().length + setupComponents().length;
  const { stdout } = new Folder().cli(['check', '--json', '--ssr'], { cwd: CORPUS_DIRECTORY });
  const { files, problems } = JSON.parse(stdout);
  const found = problems.filter(({ rule }) => rule).map(({ file, line, rule }) => `${file}:${line} ${rule}`);
  const known = fs.readFileSync(path.join(__dirname, '../cases/corpus-warnings.txt'), 'utf8');
  expect(files).toBeGreaterThanOrEqual(fetched);
  expect(found.map((it) => it.replaceAll(path.sep, '/')).sort()).toEqual(known.trim().split(/\r?\n/).sort());
});
