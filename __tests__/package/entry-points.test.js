'use strict';

const { Folder } = require('../cli/support/folder');

const NAMES = Object.keys({ ...require('vue-template-compiler'), ...require('@vue/component-compiler-utils') }).sort();

describe.each(['vtc-native', 'vue-template-compiler'])('installed as %s', (name) => {
  let project;
  beforeAll(() => (project = new Folder().link({ [name]: 'vtc-native' })));

  function evaluate(inputType, script) {
    return JSON.parse(project.succeed(process.execPath, [`--input-type=${inputType}`, '--eval', script]));
  }

  test.each(['', '/index', '/index.js', '/build', '/build.js'])(
    '"%s" has the exports of the two packages that it replaces, all enumerable',
    (subpath) => {
      const script = `const compiler = require('${name}${subpath}');
      console.log(JSON.stringify([Object.keys(compiler).sort(), compiler === require('${name}')]))`;
      expect(evaluate('commonjs', script)).toEqual([NAMES, true]);
    },
  );

  test('/package.json and /sfc resolve', () => {
    const script = `console.log(JSON.stringify([require('${name}/package.json').name, Object.keys(require('${name}/sfc'))]))`;
    expect(evaluate('commonjs', script)).toEqual(['vtc-native', expect.arrayContaining(['compileTemplate', 'parse'])]);
  });

  test("upstream's other deep paths resolve", () => {
    const script = `console.log(JSON.stringify([require('${name}/package').name, require.resolve('${name}/types/index.d.ts')]))`;
    expect(evaluate('commonjs', script)).toEqual(['vtc-native', require.resolve('../../types/index.d.ts')]);
  });

  test.each(['', '/build'])('named imports from "%s" work, unbound', (subpath) => {
    const script = `import compiler, { ${NAMES} } from '${name}${subpath}';
      import * as sfc from '${name}/sfc';
      console.log(JSON.stringify([
        compiler.compile === compile,
        compile('<p/>').render,
        ssrCompile('<p><i/></p>').render,
        String(compileToFunctions('<p/>').render),
        String(ssrCompileToFunctions('<p><i/></p>').render),
        parseComponent('<template><p/></template>').template.content,
        generateCodeFrame('<p/>', 1, 2),
        sfc.compileTemplate({ source: '<p/>', prettify: false }).code,
      ]))`;
    const upstream = require('vue-template-compiler');
    expect(evaluate('module', script)).toEqual([
      true,
      upstream.compile('<p/>').render,
      upstream.ssrCompile('<p><i/></p>').render,
      String(upstream.compileToFunctions('<p/>').render),
      String(upstream.ssrCompileToFunctions('<p><i/></p>').render),
      '<p/>',
      upstream.generateCodeFrame('<p/>', 1, 2),
      require('@vue/compiler-sfc').compileTemplate({ source: '<p/>', prettify: false }).code,
    ]);
  });
});
