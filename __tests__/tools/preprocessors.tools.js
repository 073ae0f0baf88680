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
