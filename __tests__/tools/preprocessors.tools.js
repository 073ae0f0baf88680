'use strict';

// Installed as @vue/component-compiler-utils, the package runs preprocessors itself.

const { Folder, ROOT } = require('../cli/support/folder');
const { toolchain } = require('./support/toolchains');

const SHEETS = {
  scss: '@import "part";\n.a { &-b { top: $top } }',
  sass: '.a\n  &-b\n    top: 1px + 1px',
  less: '@import "part";\n.a { &-b { top: @top } }',
  stylus: '.a\n  &-b\n    top 1px + 1px',
};

test('each gives the code and the errors that it gives under the real package', () => {
  const project = new Folder({ 'part.scss': '$top: 2px;', 'part.less': '@top: 2px;' });
  const script = `console.log(JSON.stringify(process.argv.slice(1).map((name) =>
    Object.entries(${JSON.stringify(
      SHEETS,
    )}).flatMap(([preprocessLang, sheet]) => [sheet, sheet + '\\n}}('].map((source) => {
      const options = { source, preprocessLang, filename: require('path').resolve('A.vue'), id: 'data-v-1' };
      const { code, errors } = require(name).compileStyle(options);
      return [code, errors.map((error) => error.message)];
    })))))`;
  const env = { NODE_PATH: `${toolchain('preprocessors')}/node_modules` };
  const output = project.succeed(process.execPath, ['-e', script, ROOT, '@vue/component-compiler-utils'], { env });
  const [ours, theirs] = JSON.parse(output);
  expect(theirs.map(([code, errors]) => [/\.a-b\[data-v-1\] \{\s+top: 2px/.test(code), errors.length])).toEqual(
    Object.keys(SHEETS).flatMap(() => [
      [true, 0],
      [false, 1],
    ]),
  );
  expect(ours).toEqual(theirs);
});

test.each([
  ['preprocessors', '1'],
  ['newest-preprocessors', '2'],
])('%s, with Sass %s, follow the options of renderSync and name the files that they read', (name, major) => {
  const project = new Folder({
    'src/_near.scss': '$top: 2px;',
    'aliased é/_a.scss': '.aliased { top: 0 }',
    'included/_i.scss': '.included { top: 0 }',
    'src/near.less': '@top: 2px;',
    'src/near.styl': 'n = 2px',
  });
  const sheets = {
    scss: '@use "near"; @use "@/a"; @use "text"; @use "i"; .a { top: near.$top }',
    sass: '@use "near"\n.a\n  top: near.$top',
    less: '@import "near"; .a { top: @top }',
    stylus: '@import "near"\n.a\n  top n',
  };
  const script = `const { relative, resolve } = require('path');
    const { stylePreprocessor } = require(process.argv[1] + '/lib/sfc/style-preprocessors');
    const importer = (it) => it === 'text' ? { contents: '.text { top: 0 }' } : { file: it.replace('@', resolve('aliased é')) };
    const results = Object.entries(${JSON.stringify(sheets)}).map(([lang, sheet]) => {
      const { css, files } = stylePreprocessor(lang, '.')(sheet, { filename: resolve('src/A.vue'), importer, includePaths: ['included'] });
      return [css.replace(/\\s/g, ''), ...files.filter((it) => !it.includes('node_modules')).map((it) => relative('.', it))];
    });
    console.log(JSON.stringify([require('sass').info, ...results]))`;
  const env = { NODE_PATH: `${toolchain(name)}/node_modules` };
  expect(JSON.parse(project.succeed(process.execPath, ['-e', script, ROOT], { env }))).toEqual([
    expect.stringContaining(`dart-sass\t${major}.`),
    [
      '.aliased{top:0;}.text{top:0;}.included{top:0;}.a{top:2px;}',
      'src/_near.scss',
      'aliased é/_a.scss',
      'included/_i.scss',
    ],
    ['.a{top:2px;}', 'src/_near.scss'],
    ['.a{top:2px;}', 'src/near.less'],
    ['.a{top:2px;}', 'src/near.styl'],
  ]);
});
