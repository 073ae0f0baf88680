'use strict';

// Our plugin's options, errors and maps, in real Vite. ../tools/vite*.tools.js compare it with Vue's plugin.

const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping');
const { parseVueRequest, vue } = require('../../vite');
const { Project } = require('./support/project');

const FILES = {
  'Plain.vue':
    '<template><p> <b>a</b> <img src="./a.png"> </p></template>\n<style scoped>p { top: 0 }\n\n\nb { top: 0 }</style>',
  'deep/Plain.vue': '<template><img src="./a.png"></template>',
  'Page.md': '<template><p>A page</p></template>',
  'Html.vue': '<template lang="html"><p>As it is</p></template>',
  'Left.vue': '<template><p /></template>',

  'Template.vue': '<script>\r\nexport default {}\r\n</script>\r\n<template>\r\n  <p :title="a b" />\r\n</template>',
  'Aliased.vue': '<template src="@/broken.html" />',
  'broken.html': '<div>\n  <p v-if="a b" />\n</div>',
  'Absent.vue': '<template><p /></template>\n<style src="./absent.css" />',
  'Pug.vue': '<script>export default {}</script>\n<template lang="pug">\ndiv\n  p(:title="a +")\n</template>',
  'Setup.vue': '<template><p /></template>\n<script setup>\nexport const a = 1\n</script>',
  'Typed.vue':
    '<template><p /></template>\n<script lang="ts">\nconst a: number = 1;\nconst a = 2;\nexport default {}\n</script>',
  'Style.vue': '<template><p /></template>\n<style scoped>\n    p { top: 0 }\n    b { top: 0\n</style>',

  'BesideSrc.vue': '<script src="./script.js" />\n<template>\n  <p>{{ user.name }}</p>\n</template>',
  'script.js': 'export default {}',
  'Outer.vue': '<template src="@/inner.html" />',
  'inner.html': '<div>\n  <p>{{ user.name }}</p>\n</div>',
  'Indented.vue':
    '<script>export default {}</script>\n<template lang="pug">\n  div\n    p {{ user.name }}\n</template>',

  'shared.html': '<p>{{ word }}</p>',
  'First.vue': '<template src="./shared.html" /><script setup>const word = 1</script>',
  'Second.vue': '<template src="./shared.html" /><script>export default { props: ["word"] }</script>',
};

/** Loaded as CommonJS. Prints what the server gives for each request, and for the blocks that it imports. */
const SERVE = `const { vue } = require('vtc-native/vite');
  import('vite').then(async ({ createServer }) => {
    const serve = async ([options, urls, others = []]) => {
      const server = await createServer({
        configFile: false, logLevel: 'silent', base: '/base/', plugins: [vue(options), ...others],
        resolve: { alias: { '@': path.resolve('src') } }, css: { devSourcemap: true }, optimizeDeps: { noDiscovery: true },
        server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
      });
      const get = (url) => server.transformRequest(url).then(
        async ({ code, map }) => {
          const blocks = code.match(/(?<="\\/base)[^"]*[?&]vue&type=(template|style)[^"]*/g) ?? [];
          const parts = url.includes('&') ? [] : await Promise.all(blocks.map((it) => get(it.replace('import&', ''))));
          return { code, map, block: parts[0] };
        },
        ({ message, loc, frame }) => ({ message, frame, place: loc && [path.basename(loc.file), loc.line, loc.column].join(':') }),
      );
      const results = {};
      for (const url of urls) results[url] = await get('/src/' + url);
      await server.close();
      return results;
    };
    const results = [];
    for (const job of JSON.parse(process.argv[1])) results.push(await serve(job).catch(({ message }) => message));
    console.log(JSON.stringify(results));
  })`;

const OPTIONS = {
  include: ['src/**/*.vue', '**/*.md'],
  exclude: 'src/Left.vue',
  template: { compilerOptions: { whitespace: 'preserve' }, transformAssetUrls: false },
  style: { trim: false },
};
const STYLE = 'Plain.vue?vue&type=style&index=0&scoped=1&lang.css';

let project, served, withOptions, styleFirst, besideOther;
beforeAll(() => {
  project = new Project('2.7.16');
  for (const [name, text] of Object.entries(FILES)) project.write(`src/${name}`, text);
  const jobs = [
    [{}, [...Object.keys(FILES).filter((name) => name.endsWith('.vue')), 'Html.vue?url']],
    [OPTIONS, ['Plain.vue', 'Page.md', 'Left.vue']],
    [{}, [STYLE, 'inner.html?vue&type=template&src=true&lang.js']],
    [{}, [], [{ name: 'vite:vue2' }]],
  ];
  const { stdout } = project.succeed(['-e', SERVE, JSON.stringify(jobs)], { env: { NODE_ENV: 'development' } });
  [served, withOptions, styleFirst, besideOther] = JSON.parse(stdout);
});
afterAll(() => project.remove());

test('by default, whitespace is condensed and assets get the URLs of the server', () => {
  expect(served['Plain.vue'].code).toContain(
    `_c('b',[_vm._v("a")]),_vm._v(" "),_c('img',{attrs:{"src":"/base/src/a.png"}})`,
  );
  expect(served['deep/Plain.vue'].code).toContain('"src":"/base/src/deep/a.png"');
  expect(served['Plain.vue'].code).toContain(JSON.stringify(project.path('src/Plain.vue').replaceAll('\\', '/')));
});

test('`lang="html"` is HTML, and `?url` gives a URL', () => {
  expect(served['Html.vue'].code).toContain('_vm._v("As it is")');
  expect(served['Html.vue?url'].code).toBe('export default "/base/src/Html.vue"');
});

test('the options reach the filter, the template and the styles', () => {
  expect(withOptions['Page.md'].code).toContain('_vm._v("A page")');
  expect(withOptions['Left.vue'].message).toContain('invalid JS syntax');
  expect(withOptions['Plain.vue'].code).toContain('"src":"./a.png"');
  const cssOf = (results) => JSON.parse(/__vite__css = (".*")/.exec(results['Plain.vue'].block.code)[1]);
  expect([served, withOptions].map((it) => cssOf(it).includes('}\n\n\n'))).toEqual([false, true]);
});

test.each([
  ['Template.vue', 'Template.vue:5:6', 'invalid expression', '<p :title="a b" />'],
  ['Aliased.vue', 'broken.html:2:6', 'invalid expression', '<p v-if="a b" />'],
  ['Absent.vue', 'Absent.vue:2:13', 'The file "./absent.css" of this <style> was not found.', '<style src'],
  ['Pug.vue', 'Pug.vue:3:1', 'invalid expression', '<p :title="a +">'],
  ['Setup.vue', 'Setup.vue:3:1', 'cannot contain ES module exports', 'export const a = 1'],
  ['Typed.vue', 'Typed.vue:4:7', 'has already been declared', 'const a = 2;'],
  ['Style.vue', 'Style.vue:4:5', 'Unclosed block', '    b { top: 0'],
])('the error in %s is at %s', (name, place, message, frame) => {
  expect(served[name].block ?? served[name]).toEqual({
    place,
    message: expect.stringContaining(message),
    frame: expect.stringContaining(frame),
  });
});

test.each([
  ['BesideSrc.vue', 'BesideSrc.vue:3:9'],
  ['Outer.vue', 'inner.html:2:9'],
  ['Indented.vue', 'Indented.vue:3:3'],
])('the map of the template of %s leads to %s', (name, place) => {
  const { code, map } = served[name].block ?? served[name];
  const lines = code.slice(0, code.indexOf('_vm.user')).split('\n');
  const found = originalPositionFor(new TraceMap(map), { line: lines.length, column: lines.at(-1).length });
  expect(`${found.source}:${found.line}:${found.column + 1}`).toBe(place);
  expect(map.sourcesContent).toEqual([FILES[found.source]]);
});

test("a style's map leads to the component", () => {
  const [, encoded] = /sourceMappingURL=data:application\/json;base64,([\w+/=]+)/.exec(served['Plain.vue'].block.code);
  const found = originalPositionFor(new TraceMap(Buffer.from(encoded, 'base64').toString()), { line: 1, column: 0 });
  expect(found).toMatchObject({ source: expect.stringMatching(/Plain\.vue$/), line: 2, column: 14 });
});

test('components that share a template each get their own bindings', () => {
  expect(served['First.vue'].block.code).toContain('_setup.word');
  expect(served['Second.vue'].block.code).toContain('_vm.word');
});

test('a style can be asked for before its component, but not a file that no component names', () => {
  expect(styleFirst[STYLE].code).toMatch(/p\[data-v-\w{8}\]/);
  expect(Object.values(styleFirst)[1].message).toContain('No component has asked for');
});

test('another plugin for Vue 2 is named as the fault', () => {
  expect(besideOther).toContain('Remove that one from `plugins`');
});

test("an option of vite-plugin-vue2 gets its new name, and Vue's own are all taken", () => {
  expect(() => vue({ vueTemplateOptions: {} })).toThrow('Name it "template"');
  expect(() => vue({ template: 'a' })).toThrow('must be an object');
  expect(vue({ isProduction: true, compiler: {}, script: { babelParserPlugins: [] } }).name).toBe('vite:vue2');
});

test('parseVueRequest gives the file and the query', () => {
  expect(parseVueRequest('C:/a/B.vue?vue&type=style&index=1&scoped=ab12&lang.css')).toEqual({
    filename: 'C:/a/B.vue',
    query: { vue: true, type: 'style', index: 1, scoped: true, 'lang.css': '' },
  });
});
