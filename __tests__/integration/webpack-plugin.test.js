'use strict';

// How the plugin finds vue-loader, and how it fails. Creating a compiler applies it, so nothing is built.

const fs = require('fs');
const path = require('path');
const { withProject } = require('./support/project');

const VUE_LOADER = path.dirname(require.resolve('vue-loader/package.json'));

const DEFAULT_CONFIG = "{ module: { rules: [{ test: /\\.vue$/, loader: 'vue-loader' }] } }";

function apply(project, config = DEFAULT_CONFIG, afterwards = '') {
  const plugins = "[new (require('vtc-native/webpack'))()]";
  const script = `require('webpack')({ ...${config}, plugins: ${plugins} }); ${afterwards}`;
  return project.node(['-e', script], { env: { DEBUG: 'vtc-native' } });
}

function installVueLoader17(project) {
  project.copy('vue-loader');
  project.write('node_modules/vue-loader/package.json', '{ "name": "vue-loader", "version": "17.4.2", "main": "lib" }');
  fs.rmSync(project.path('node_modules/vue-loader/lib/compiler.js'));
}

test('it takes the vue-loader that the rules use, as in Vue CLI 5', () => {
  withProject('2.7.16', (project) => {
    installVueLoader17(project);
    project.copy('@vue/vue-loader-v15', VUE_LOADER);
    for (const config of [
      "{ module: { rules: [{ use: [{ loader: require.resolve('@vue/vue-loader-v15') }] }] } }",
      "{ module: { rules: [false, { rules: [{ use: '@vue/vue-loader-v15?prettify=false' }] }] } }",
      `{ ...${DEFAULT_CONFIG}, resolveLoader: { alias: { 'vue-loader': '@vue/vue-loader-v15' } } }`,
    ]) {
      expect(apply(project, config)).toMatchObject({ status: 0, stderr: expect.stringContaining('in vue-loader 15.') });
    }
    expect(apply(project).stderr).toContain('cannot work with vue-loader 17.4.2');
  });
});

test('it follows resolveLoader.modules, and never takes the vue-loader beside itself', () => {
  withProject('2.7.16', (project) => {
    project.uninstall('vue-loader');
    expect(apply(project).stderr).toContain('vtc-native/webpack found no vue-loader');
    project.copy('framework/vue-loader', VUE_LOADER);
    const modules = JSON.stringify(['node_modules', project.path('node_modules/framework')]);
    expect(apply(project, `{ ...${DEFAULT_CONFIG}, resolveLoader: { modules: ${modules} } }`).status).toBe(0);
  });
});

test("it fails clearly if vue-loader's private file has changed", () => {
  const compilers = '{ is27: true, compiler: require("vue/compiler-sfc") }';
  withProject('2.7.16', (project) => {
    project.copy('vue-loader');
    for (const [source, problem] of [
      ['exports.other = () => {}', 'lib/compiler.js has no resolveCompiler'],
      ['exports.resolveCompiler = () => ({})', 'resolveCompiler does not return a compiler'],
      [`exports.resolveCompiler = () => (${compilers})`, 'cannot be replaced'],
      [`const once = Object.freeze(${compilers}); exports.resolveCompiler = () => once`, 'cannot be replaced'],
    ]) {
      project.write('node_modules/vue-loader/lib/compiler.js', source);
      const { status, stderr } = apply(project);
      expect(status).toBe(1);
      expect(stderr).toContain(`${problem}. Install vue-loader 15.10 or 15.11`);
    }
  });
});

test('on Vue 2.6 it explains that the name vue-template-compiler has to resolve', () => {
  withProject('2.6.14', (project) => {
    project.uninstall('vue-template-compiler');
    expect(apply(project).stderr).toContain('On Vue 2.6.14, vue-loader needs the name "vue-template-compiler"');
  });
});

test("it leaves the project's vue/compiler-sfc as it is", () => {
  withProject('2.7.16', (project) => {
    const check = `
      const used = require('vue-loader/lib/compiler').resolveCompiler().compiler;
      const shared = require('vue/compiler-sfc');
      console.log(JSON.stringify([shared.compileTemplate.toString().includes('actuallyCompile'),
        used.compileTemplate === shared.compileTemplate, used.rewriteDefault('export default 1', 'a')]))`;
    expect(JSON.parse(apply(project, DEFAULT_CONFIG, check).stdout)).toEqual([true, false, 'const a = 1']);
  });
});

test('it lets vue-loader read rules with properties that are newer than vue-loader', () => {
  withProject('2.7.16', (project) => {
    const create = (plugins, newer) =>
      project.node([
        '-e',
        `const [Ours, { VueLoaderPlugin }] = [require('vtc-native/webpack'), require('vue-loader')];
        const rules = [${newer}, { test: /\\.vue$/, loader: 'vue-loader' }];
        require('webpack')({ module: { rules }, plugins: [${plugins}] });`,
      ]);
    const newer = "{ with: { type: 'text' }, type: 'asset/source' }, { test: /\\.txt$/, scheme: 'data' }";
    expect(create('new VueLoaderPlugin()', newer).stderr).toContain('Properties with are unknown');
    expect(create('new VueLoaderPlugin(), new Ours()', newer)).toMatchObject({ status: 0 });
    expect(create('new VueLoaderPlugin(), new Ours()', "{ tset: 'a' }").stderr).toContain("unknown property 'tset'");
  });
});
