'use strict';

// Hot reload in Chromium. The tests of one version of Vite edit one app in turn, while its page stays open.

const { fork } = require('child_process');
const { once } = require('events');
const fs = require('fs');
const { useApp } = require('../tools/support/app');
const { launchChromium } = require('./support/chromium');

const TOOLCHAINS = process.env.EVERY_VITE ? ['4', '5-vue-2.6', '6', '7', '8'] : ['5-vue-2.6', '8'];

/** Each component shows how often it was clicked, which tells whether it kept its state. */
const STATE = 'data: () => ({ clicks: 0, tint: "rgb(0, 128, 0)" })';
const SCRIPT = `<script>\nexport default { ${STATE} };\n</script>\n`;
const button = (id, text = 'one') => `<button id="${id}" @click="clicks++">${text} {{ clicks }}</button>`;
const template = (...args) => `<template>${button(...args)}</template>\n`;

const COMPONENTS = {
  Plain: `${template('plain')}${SCRIPT}<style scoped>\nbutton { color: rgb(1, 0, 0) }\n</style>\n`,
  Typed: `${template(
    'typed',
  )}<script lang="ts">\nimport Vue from 'vue';\nexport default Vue.extend({ ${STATE} } as {});\n</script>`,
  Tsx: template('tsx') + SCRIPT.replace('<script', '<script lang="tsx"'),
  Noted: `${template('noted', '{{ $options.note }}')}${SCRIPT}<note>one</note>`,
  Modules: `${template('modules').replace(
    '@',
    ':class="$style.a" @',
  )}${SCRIPT}<style module>.a { color: rgb(1, 0, 0) }</style>`,
  Pug: `<template lang="pug">\nbutton#pug(@click="clicks++") one&#32;\n  include part.pug\n</template>\n${SCRIPT}`,
  Outer: '<template src="@/outer.html" /><script src="./outer.js" /><style src="./outer.css" scoped />',
  Helped: `${template(
    'helped',
    '{{ word }}',
  )}<script>import word from './word';\nexport default { ${STATE}, computed: { word: () => word } }</script>`,
  Parent: `<template><div>${button(
    'parent',
  )}<Child /><Label /><Frame #default="{ n }"><i id="slot">one {{ n }}</i></Frame>
    <p id="static"><b>one</b></p><keep-alive><Kept key="kept" /></keep-alive></div></template>
    <script>${['Child', 'Label', 'Frame', 'Kept'].map((name) => `import ${name} from './${name}.vue';`).join('')}
    export default { ${STATE}, components: { Child, Label, Frame, Kept } }</script>`,
  Derived: `<script>import Base from './Base.vue';\nexport default { extends: Base }</script>`,
  Mended: template('mended') + SCRIPT,
};
const SINCE_2_7 = {
  Setup: `${template('setup')}<script setup>const clicks = 0, tint = 'rgb(0, 128, 0)';</script>
    <style>#setup { color: rgb(1, 0, 0) }</style>`,
  // Vite does not compile a module again for a file that it imports.
  Declared: `${template('declared', '{{ Object.keys($props).join() }}')}<script setup lang="ts">
    import { start, type Props } from './types';
    defineProps<Props>();
    const clicks = start;
    </script>`,
};

const filesOf = (components) => ({
  ...Object.fromEntries(Object.entries(components).map(([name, text]) => [`${name}.vue`, text])),
  'Child.vue': template('child') + SCRIPT,
  'Kept.vue': template('kept') + SCRIPT,
  'Base.vue': template('base') + SCRIPT,
  'Label.vue': '<template functional><i id="label">one</i></template>',
  'Frame.vue': '<template><div><slot :n="1" /></div></template>',
  'part.pug': '| two {{ clicks }}',
  'outer.html': button('outer'),
  'outer.js': `export default { ${STATE} };`,
  'outer.css': 'button { color: rgb(1, 0, 0) }',
  'word.js': 'export default "one";',
  'types.ts': 'export const start = 0;\nexport interface Props { one?: string }',
  'index.html': '<div id="app"></div><script type="module" src="/main.js"></script>',
  'main.js': `import Vue from 'vue';
    ${Object.keys(components)
      .map((name) => `import ${name} from './${name}.vue';`)
      .join('\n')}
    new Vue({ el: '#app', render: (h) => h('main', [${Object.keys(components)}].map((it) => h(it))) });`,
  'Broken.vue': '<template><p id="broken" :title="a b">one</p></template>',
  'broken.html': `<div id="app"></div><script type="module">import Vue from 'vue'; import Broken from './Broken.vue';
    new Vue(Broken).$mount('#app');</script>`,
});

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser?.close());

describe.each(TOOLCHAINS)('Vite %s', (toolchain) => {
  const is27 = !toolchain.endsWith('2.6');
  let server, address, page, complaints;
  // Before the app's folder is removed.
  afterAll(async () => {
    await page?.close();
    if (server?.kill()) await once(server, 'exit');
  });
  const on = useApp(`vite-${toolchain}`);

  beforeAll(async () => {
    const files = filesOf(is27 ? { ...COMPONENTS, ...SINCE_2_7 } : COMPONENTS);
    for (const [name, text] of Object.entries(files)) on.app.write(`hot/${name}`, text);
    server = fork(on.app.path('vite-server.mjs'), {
      cwd: on.app.directory,
      env: { ...process.env, NODE_ENV: 'development' },
    });
    [address] = await once(server, 'message');
    page = await browser.newPage();
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => complaints?.push(error.message));
    page.on('console', (message) => message.text().includes('[Vue warn]') && complaints?.push(message.text()));
    await page.goto(address);
    await shows('plain', 'one 0');
    await page.evaluate('window.isFirstLoad = true');
  });

  beforeEach(() => (complaints = []));
  afterEach(async () => {
    expect(complaints).toEqual([]);
    expect(await page.evaluate('window.isFirstLoad')).toBe(true);
  });

  function edit(name, from, to) {
    const text = fs.readFileSync(on.app.path(`hot/${name}`), 'utf8');
    expect(text).toContain(from);
    on.app.write(`hot/${name}`, text.replace(from, to));
  }
  async function becomes(expression, expected) {
    await page.waitForFunction(`${expression} === ${JSON.stringify(expected)}`).catch(() => {});
    expect(await page.evaluate(expression)).toBe(expected);
  }
  const element = (id) => `document.getElementById('${id}')`;
  const shows = (id, text) => becomes(`${element(id)}?.textContent.trim()`, text);
  const hasColor = (id, color) => becomes(`getComputedStyle(${element(id)}).color`, color);
  const click = (id) => page.evaluate(`${element(id)}.click()`);
  const overlay = (part) =>
    `document.querySelector('vite-error-overlay')?.shadowRoot.querySelector('${part}').textContent`;

  test.each(['Plain', 'Typed', 'Tsx'])('%s: a template keeps the state, and a script starts anew', async (name) => {
    const id = name.toLowerCase();
    await click(id);
    edit(`${name}.vue`, 'one', 'two');
    await shows(id, 'two 1');
    edit(`${name}.vue`, 'clicks: 0', 'clicks: 10');
    await shows(id, 'two 10');
    await click(id);
    edit(`${name}.vue`, 'two', 'three');
    await shows(id, 'three 11');
  });

  test('a style keeps the state, when it is edited, added or removed', async () => {
    const added = '<style>#plain#plain { color: rgb(3, 0, 0) }</style>';
    edit('Plain.vue', 'rgb(1,', 'rgb(2,');
    await hasColor('plain', 'rgb(2, 0, 0)');
    edit('Plain.vue', '</style>', `</style>${added}`);
    await hasColor('plain', 'rgb(3, 0, 0)');
    edit('Plain.vue', added, '');
    await hasColor('plain', 'rgb(2, 0, 0)');
    await shows('plain', 'three 11');
  });

  test('a first scoped style reaches the element', async () => {
    edit('Typed.vue', '</script>', '</script><style scoped>button { color: rgb(4, 0, 0) }</style>');
    await hasColor('typed', 'rgb(4, 0, 0)');
  });

  test('a CSS module keeps the state', async () => {
    await click('modules');
    edit('Modules.vue', 'rgb(1,', 'rgb(2,');
    await hasColor('modules', 'rgb(2, 0, 0)');
    await shows('modules', 'one 1');
  });

  test('a custom block', async () => {
    edit('Noted.vue', '>one<', '>two<');
    await shows('noted', 'two 0');
  });

  test('Pug and what it includes keep the state', async () => {
    await click('pug');
    edit('Pug.vue', 'one', 'three');
    await shows('pug', 'three two 1');
    edit('part.pug', 'two', 'four');
    await shows('pug', 'three four 1');
  });

  test('the file of each `src`', async () => {
    await click('outer');
    edit('outer.html', 'one', 'two');
    await shows('outer', 'two 1');
    edit('outer.css', 'rgb(1,', 'rgb(2,');
    await hasColor('outer', 'rgb(2, 0, 0)');
    await shows('outer', 'two 1');
    edit('outer.js', 'clicks: 0', 'clicks: 10');
    await shows('outer', 'two 10');
  });

  test('a file that the script imports, after an edit of the template', async () => {
    edit('Helped.vue', '{{ word }}', 'the {{ word }}');
    await shows('helped', 'the one 0');
    edit('word.js', 'one', 'two');
    await shows('helped', 'the two 0');
  });

  test('a child, then its parent, then the child again', async () => {
    await click('child');
    edit('Child.vue', 'one', 'two');
    await shows('child', 'two 1');
    edit('Parent.vue', 'clicks: 0', 'clicks: 10');
    await shows('parent', 'one 10');
    await click('child');
    await click('parent');
    edit('Child.vue', 'two', 'three');
    await shows('child', 'three 1');
    edit('Child.vue', 'clicks: 0', 'clicks: 20');
    await shows('child', 'three 20');
    await shows('parent', 'one 11');
  });

  test('a scoped slot, a static tree, a functional component and one that is kept alive', async () => {
    edit('Parent.vue', 'one {{ n }}', 'two {{ n }}');
    await shows('slot', 'two 1');
    edit('Parent.vue', '<b>one', '<b>two');
    await shows('static', 'two');
    edit('Label.vue', 'one', 'two');
    await shows('label', 'two');
    edit('Kept.vue', 'clicks: 0', 'clicks: 10');
    await shows('kept', 'one 10');
    await shows('parent', 'one 11');
  });

  test('a component that another extends', async () => {
    edit('Base.vue', 'clicks: 0', 'clicks: 10');
    await shows('base', 'one 10');
  });

  test('an error shows at its place, and its repair keeps the state', async () => {
    await click('mended');
    edit('Mended.vue', ' @click', '\n  :title="a b" @click');
    await becomes(`/Mended\\.vue:\\d+:\\d+/.exec(${overlay('.file')})?.[0]`, 'Mended.vue:2:3');
    expect(await page.evaluate(overlay('.frame'))).toContain(':title="a b"');
    edit('Mended.vue', '\n  :title="a b"', '');
    await becomes(overlay('.file'), undefined);
    edit('Mended.vue', 'one', 'two');
    await shows('mended', 'two 1');
  });

  if (is27) {
    test.each([
      ['Plain', 'rgb(2, 0, 0)'],
      ['Setup', 'rgb(1, 0, 0)'],
    ])('%s: a new v-bind()', async (name, color) => {
      edit(`${name}.vue`, color, 'v-bind(tint)');
      await hasColor(name.toLowerCase(), 'rgb(0, 128, 0)');
    });

    test('an imported type, also after an error', async () => {
      edit('types.ts', 'one?', 'two?');
      await shows('declared', 'two 0');
      edit('types.ts', 'interface Props', 'interface Other');
      await becomes(`/Declared\\.vue/.test(${overlay('.file')})`, true);
      edit('types.ts', 'Other { two', 'Props { three');
      await shows('declared', 'three 0');
    });
  }

  test('a page that failed to load is loaded after the repair', async () => {
    await page.goto(`${address}/broken.html`);
    await becomes(`/Broken\\.vue:1:26/.test(${overlay('.file')})`, true);
    edit('Broken.vue', 'a b', '1');
    await shows('broken', 'one');
    await page.evaluate('window.isFirstLoad = true');
  });
});
