'use strict';

const fs = require('fs');
const path = require('path');
const { FAULTS, PLACES, placesIn, placesOf, servedPlace, writeFaults } = require('../integration/support/faults');
const { componentsIn, withoutMaps } = require('../integration/support/project');
const { EXPECTED, inSpec, onVite, runBundle } = require('../integration/support/scenarios');
const { vite } = require('../integration/support/tools');
const { fetchNode } = require('../platforms/support/nodes');
const { expectSameOutput, useApp } = require('./support/app');

/** Templates that have a module of their own, or a script that has. */
const APART = {
  'Pug.vue': '<script>export default {}</script>\n\n<template lang="pug">\ndiv\n  p {{ user.name }}\n</template>\n',
  'Outer.vue': '<template src="./inner.html"></template>\n',
  'inner.html': '<div>\n  <p>{{ user.name }}</p>\n</div>\n',
  'BesideSrc.vue': '<script src="./script.js"></script>\n<template>\n  <p>{{ user.name }}</p>\n</template>\n',
  'script.js': 'export default {};',
};
const PLACES_APART = ['Pug.vue:4:1', 'inner.html:2:9', 'BesideSrc.vue:3:9'];

/** Edits an imported type, breaks it, mends it, and edits what Pug includes. Then edits a style's component. */
function expectWatched(app, tool, options) {
  const watched = `<template lang="pug">\np\n  include part.pug\n</template>
    <script setup lang="ts">import './Gap.vue'; import { tint, type Props } from './types'; defineProps<Props>(); const color = tint;</script>
    <style>p { color: v-bind(color) }</style>`;
  const types = (name, prop) => `export const tint = 'red'; export interface ${name} { ${prop}: string }`;
  app.write('src/Watched.vue', watched);
  // It compiles, and depends on files that are not there.
  app.write(
    'src/Gap.vue',
    `<template><p>{{ inherited }}</p></template>
    <script setup lang="ts">import type { A } from './absent/a'; interface B extends A {} defineProps<B>();</script>`,
  );
  app.write('src/types.ts', types('Props', 'firstProp'));
  app.write('src/part.pug', '| firstText');
  app.write(
    'watched.spec.js',
    `import fs from 'fs'; import Watched from './src/Watched.vue';
    test('loads', () => fs.writeFileSync('seen.json', JSON.stringify(Watched.props) + Watched.render));`,
  );
  const edits = [
    ['src/types.ts', types('Props', 'secondProp')],
    ['src/types.ts', types('Other', 'secondProp')],
    ['src/types.ts', types('Props', 'thirdProp')],
    ['src/part.pug', '| secondText'],
    ['src/Watched.vue', watched.replace('\np\n', '\np.edited\n')],
  ];
  const entry = tool === 'build' ? 'src/Watched.vue' : 'watched.spec.js';
  app.succeed([app.path('vite-watch.mjs'), JSON.stringify({ tool, entry, edits })], options);
  const outcomes = JSON.parse(fs.readFileSync(app.path('outcomes.json'), 'utf8'));
  expect(outcomes).toEqual(
    ['firstProp', 'secondProp', /Props/, 'thirdProp', 'secondText', 'edited'].map(expect.stringMatching),
  );
  expect(outcomes[2]).not.toContain('firstText');
  return outcomes;
}

describe.each(['4', '8'])('Vite %s', (version) => {
  const on = useApp(`vite-${version}`);

  test("an error in a render function names the template's place", () => {
    writeFaults(on.app, { ...FAULTS, ...APART });
    // Rollup 3 joins maps by the mapping before a column or the one after it, whichever its search ends on.
    const exact = (place) => (version === '4' ? place.replace(/:\d+$/, '') : place);
    expect(placesIn(onVite(on.app, 'faults').seen).map(exact)).toEqual([...PLACES, ...PLACES_APART].map(exact));
    const names = Object.keys(FAULTS).map((name) => `scenarios/${name}`);
    const { files } = vite(on.app, { command: 'serve', importForm: 'plugin', files: names, isConcurrent: true });
    for (const prefix of ['', 'server-'])
      expect(names.map((name) => servedPlace(files, prefix + name))).toEqual(PLACES);
  });

  test('`build --watch` sees an edit of an imported type, also after an error, and of what Pug includes', () => {
    const last = expectWatched(on.app, 'build', { env: { NODE_ENV: 'production' } }).at(-1);
    // The variable's name changes with the component's text, in the script and in the style.
    expect(last).toContain(`"${/var\(--(\w+)\)/.exec(last)[1]}"`);
  });
});

describe('Vite 8', () => {
  const on = useApp('vite-8');

  test.each([
    { command: 'build' },
    { command: 'serve', files: ['App', 'Badge', 'Card', 'Counter', 'Gallery'].map((name) => `${name}.vue`) },
  ])("our compiler under the fork of Vue's plugin gives the same output in $command", (settings) => {
    const [ours, stock] = ['default', undefined].map((importForm) => vite(on.app, { ...settings, importForm }));
    expectSameOutput(withoutMaps(ours.files), withoutMaps(stock.files));
    expect(componentsIn(ours, { call: 'compileTemplate' })).toEqual(expect.arrayContaining(['app', 'card', 'counter']));
  });

  test('the map is right after unplugin-vue-components', () => {
    const faults = { 'Automatic.vue': '<template>\n  <p><Card /><Badge />{{ user.name }}</p>\n</template>\n' };
    writeFaults(on.app, faults);
    const { seen, files } = onVite(on.app, 'faults', { componentsFrom: 'src' });
    expect(files['client/main.mjs']).toContain('"card"');
    expect(placesIn(seen)).toEqual(placesOf(faults));
  });
});

describe('Vue 2.6', () => {
  const on = useApp('vite-5-vue-2.6');

  test("modern syntax runs, and an error names the template's place", () => {
    expect(onVite(on.app, 'modern-syntax').seen).toEqual(EXPECTED['modern-syntax']);
    const faults = { ...FAULTS, 'Setup.vue': FAULTS['Scriptless.vue'] };
    writeFaults(on.app, { ...faults, ...APART });
    expect(placesIn(onVite(on.app, 'faults').seen)).toEqual([...placesOf(faults), ...PLACES_APART]);
  });

  test('a config has types', () => {
    on.app.write('config.mts', "import { vue } from 'vtc-native/vite';\nexport default [vue({ strict: true })];");
    // A link to the checkout would lead to its Vue 2.7.
    const place = on.app.uninstall('vtc-native');
    for (const name of ['package.json', 'vite.d.ts', 'types']) {
      fs.cpSync(path.join(__dirname, '../..', name), path.join(place, name), { recursive: true });
    }
    const flags = ['--noEmit', '--strict', '--skipDefaultLibCheck', '--module', 'node16', '--types', 'vtc-native/vite'];
    expect(on.app.node([require.resolve('typescript/bin/tsc'), ...flags, 'config.mts'])).toMatchObject({ stdout: '' });
  });
});

describe.each([
  ['3', 'vite-7', () => process.execPath],
  ['5', 'vite-8', () => fetchNode('22.24.0')],
])('Vitest %s', (version, toolchain, findNode) => {
  const on = useApp(toolchain);
  const options = () => ({ node: findNode(), env: { NODE_ENV: 'test', NO_COLOR: '1' } });

  test("an error in a render function names the template's place", () => {
    // Vitest 3 keeps one map for a file, and none for a request with a query.
    const [apart, places] = version === '3' ? [{}, []] : [APART, PLACES_APART];
    writeFaults(on.app, { ...FAULTS, ...apart });
    const vitest = (folder) =>
      on.app.node([on.app.path('node_modules/vitest/vitest.mjs'), 'run', `${folder}/`], options());
    expect(placesIn(inSpec(on.app, 'faults', vitest).seen)).toEqual([...PLACES, ...places]);
  });

  test('watch mode sees an edit of an imported type, also after an error, and of what Pug includes', () => {
    expectWatched(on.app, 'vitest', options());
  });
});

describe('@nextcloud/vite-config', () => {
  const on = useApp('vite-7');

  test('builds the same CSS with our plugin in the place of its own', () => {
    const [ours, stock] = [true, false].map((isNative) =>
      on.app.build('vite/bin/vite.js', ['build', '--config', 'vite-preset.config.mjs'], { isNative, output: 'css' }),
    );
    const scopedRules = ({ files }) =>
      Object.values(files)
        .join()
        .match(/\.\w+\[data-v-\w+\][^}]*\}/g);
    expect(scopedRules(ours)).toEqual(scopedRules(stock));
    expect(scopedRules(ours)).toContainEqual(expect.stringMatching(/^\.counter\[/));
    expect([ours, stock].map(({ calls }) => calls.some(({ call }) => call === 'load compiler-sfc'))).toEqual([
      false,
      true,
    ]);
  });
});

describe('vite-plugin-vue2', () => {
  const on = useApp('vite-4');

  test('an app renders the same after leaving it', () => {
    on.app.write(
      'src/older.js',
      `import Card from './Card.vue'; import Jsx from '../vite-app/src/Jsx.vue'; import Menu from './PageMenu.vue';
      export function run(Vue) {
        let html;
        const app = new Vue({ render: (h) => h('div', [Card, Jsx, Menu].map((it) => h(it))) });
        require('vue-server-renderer').createRenderer().renderToString(app, (error, result) => (html = error ?? result));
        return html.replace(/data-v-\\w+/g, 'data-v');
      }`,
    );
    const [ours, older] = [true, false].map((isNative) => {
      on.app.build('vite/bin/vite.js', ['build', '--config', 'vite-older.config.cjs'], { isNative });
      return runBundle(on.app, on.app.path('dist/main.js'));
    });
    expect(ours).toBe(older);
    expect(ours).toMatch(/class="card.+class="jsx".+class="page-menu/s);
  });
});
