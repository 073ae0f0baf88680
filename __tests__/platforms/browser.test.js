'use strict';

// Real Chromium, with the tarball installed as vue-template-compiler.

const fs = require('fs');
const { BESIDE_TEST_UTILS, installProject, packTarball } = require('../package/support/install');
const { withLittleStack } = require('../support/little-stack');
const { launchChromium } = require('./support/chromium');

const MAIN = `import { mount } from '@vue/test-utils';
  import { parseComponent } from 'vue-template-compiler';

  const template = '<button @click="count++">{{ count }} é😀</button>';
  const wrapper = mount({ template, data: () => ({ count: 1 }) });
  window.outcome = wrapper.trigger('click').then(() => [wrapper.html(), typeof parseComponent]);`;

/** Each writes `dist/main.js`, and fails on a warning too. */
const webpack = (request) => `require(${JSON.stringify(request)})(
  { mode: 'development', devtool: false, entry: './main.js' },
  (error, stats) => { if (error || stats.hasErrors() || stats.hasWarnings()) throw error || new Error(stats.toString()) })`;
const BUNDLERS = {
  'webpack 4': webpack('webpack'),
  'webpack 5': webpack(require.resolve('webpack')),
  Vite: `require(${JSON.stringify(require.resolve('vite'))}).build({
    build: { minify: false, rollupOptions: { input: 'main.js', output: { format: 'iife', entryFileNames: 'main.js' } } },
  })`,
};

let project, browser;
beforeAll(async () => {
  const dependencies = { ...BESIDE_TEST_UTILS, 'vue-template-compiler': `file:${packTarball()}`, webpack: '4.47.0' };
  project = installProject(dependencies);
  project.write('main.js', MAIN);
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** Evaluates `expression` in a page that has loaded `script`. */
async function inPage(script, expression) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addScriptTag({ path: project.path(script) });
  expect(errors).toEqual([]);
  return JSON.parse(await page.evaluate(`Promise.resolve(${expression}).then(JSON.stringify)`));
}

test.each(Object.keys(BUNDLERS))('a bundle from %s mounts an inline template through @vue/test-utils', async (name) => {
  fs.rmSync(project.path('dist'), { recursive: true, force: true });
  project.succeed(process.execPath, ['--eval', BUNDLERS[name]]);
  expect(fs.readFileSync(project.path('dist/main.js'), 'utf8')).toContain('new WebAssembly.Module(');
  expect(await inPage('dist/main.js', 'outcome')).toEqual(['<button>2 é😀</button>', 'function']);
});

test('a script tag gives the global, which survives an overflow', async () => {
  const expression = `(() => {
    const { compile } = VueTemplateCompiler;
    const deep = '<x-y v-for="a in b" v-if="a" #default="c">'.repeat(512);
    return [(${withLittleStack})(() => compile(deep)).errors, compile('<p>{{ a }}</p>').render];
  })()`;
  expect(await inPage('node_modules/vue-template-compiler/browser.js', expression)).toEqual([
    [expect.stringContaining('nested too deeply')],
    "with(this){return _c('p',[_v(_s(a))])}",
  ]);
});
