'use strict';

// Compiles a component with the three calls that a bundler makes, and runs the result in the installed Vue.

const fs = require('fs');
const os = require('os');
const path = require('path');
const ts = require('typescript');
const { compileScript, compileTemplate, parse, rewriteDefault } = require('../../sfc');

const folders = [];
afterAll(() => folders.forEach((folder) => fs.rmSync(folder, { recursive: true })));

/** A new folder with these files, by their paths in it. */
function folderWith(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-scripts-')));
  folders.push(folder);
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** The exports of a module. What it imports is Vue, or TypeScript from `files`. */
function evaluate(code, files = {}) {
  const compilerOptions = { module: 'commonjs', target: 'es2020', experimentalDecorators: true, esModuleInterop: true };
  const { outputText, diagnostics } = ts.transpileModule(code, { compilerOptions, reportDiagnostics: true });
  if (diagnostics.length > 0) throw new SyntaxError(`${diagnostics[0].messageText}\n${code}`);
  const load = (name) => (name === 'vue' ? require('vue') : evaluate(files[`${name.slice(2)}.ts`], files));
  const exports = {};
  new Function('exports', 'require', outputText)(exports, load);
  return exports;
}

/** The component's options or constructor, with its render function. `functions` may be another compiler's. */
function build(source, files, functions = { compileScript, compileTemplate, parse, rewriteDefault }, file = 'App.vue') {
  const filename = path.join(folderWith(files), file);
  const descriptor = functions.parse({ source, filename });
  const { content, bindings } = functions.compileScript(descriptor, { id: 'x' });
  const template = functions.compileTemplate({ source: descriptor.template.content, filename, bindings });
  const script = functions.rewriteDefault(content, 'main', ['typescript', 'decorators-legacy']);
  const ending = 'Object.assign(main.options ?? main, { render, staticRenderFns })\nexport default main';
  return evaluate(`${script}\n${template.code}\n;${ending}`, files).default;
}

/** Mounts it in a parent that gives it `data`. A warning of Vue's is thrown. */
async function mount(component, data = {}, children = []) {
  const Vue = require('vue');
  const problems = [];
  const onProblem = (problem) => problems.push(problem);
  Object.assign(Vue.config, { warnHandler: onProblem, errorHandler: onProblem, productionTip: false, devtools: false });
  const parent = new Vue({ render: (h) => h(component, { ...data, attrs: { ...data.attrs } }, children) }).$mount();
  await Vue.nextTick();
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return parent.$children[0];
}

module.exports = { build, evaluate, folderWith, mount };
