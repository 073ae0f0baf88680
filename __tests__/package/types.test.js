'use strict';

const fs = require('fs');
const path = require('path');
const { Folder, ROOT } = require('../cli/support/folder');

const fixture = (name) => fs.readFileSync(path.join(__dirname, 'fixtures', name), 'utf8');

/** Checks the declarations too. Links count as copies, so that each package sees the project's Vue. */
function typeCheck(files, packages, module = 'node16') {
  const compilerOptions = { strict: true, noEmit: true, preserveSymlinks: true, types: [], target: 'es2020', module };
  const tsconfig = { compilerOptions: { ...compilerOptions, skipDefaultLibCheck: true }, files: Object.keys(files) };
  const project = new Folder({ ...files, 'tsconfig.json': JSON.stringify(tsconfig) }).link(packages);
  // A link to the checkout would bring its node_modules along.
  const declarations = ['package.json', 'types', ...fs.readdirSync(ROOT).filter((name) => name.endsWith('.d.ts'))];
  for (const name of ['vtc-native', 'vue-template-compiler'].filter((name) => !packages[name])) {
    for (const file of declarations) {
      fs.cpSync(path.join(ROOT, file), project.place(`node_modules/${name}/${file}`), { recursive: true });
    }
  }
  const { status, stdout } = project.node([require.resolve('typescript/bin/tsc')]);
  return { status, stdout };
}

const PASSES = { status: 0, stdout: '' };
const [upstreamStyle, nativeStyle] = [fixture('upstream-style.ts'), fixture('native-style.ts')];

test("the sample fits upstream's types, and ours can stand for them", () => {
  const standIn = `import * as ours from 'vtc-native';
    import * as theirs from 'vue-template-compiler';
    export const compiler: typeof theirs = ours;
    export const toOurs = (element: theirs.ASTElement): Pick<ours.ASTElement, keyof typeof element> => element;`;
  const packages = { vue: 'vue', csstype: 'csstype', 'vue-template-compiler': 'vue-template-compiler' };
  expect(typeCheck({ 'a.ts': upstreamStyle, 'b.ts': standIn }, packages)).toEqual(PASSES);
});

test('vtc-native/sfc can stand for vue/compiler-sfc, and takes its options', () => {
  const names = ['@vue/compiler-sfc', '@babel/parser', '@babel/types', 'postcss', 'source-map-js'];
  const packages = Object.fromEntries(names.map((name) => [name, name]));
  expect(typeCheck({ 'a.ts': fixture('compiler-sfc-style.ts') }, packages)).toEqual(PASSES);
});

test('code that is typed against @vue/component-compiler-utils fits ours', () => {
  const sample = `import * as utils from 'vtc-native';
    import * as compiler from 'vue-template-compiler';
    const descriptor: utils.SFCDescriptor = utils.parse({ source: '', compiler, needMap: false });
    export const blocks: utils.SFCCustomBlock[] = utils.parse({ source: '' }).customBlocks;
    const options: utils.TemplateCompileOptions = { source: descriptor.template!.content, filename: 'A.vue', compiler };
    export const template: utils.TemplateCompileResult = utils.compileTemplate(options);
    export const style: Promise<utils.StyleCompileResults> = utils.compileStyleAsync({ source: '', filename: '', id: 'a' });
    // @ts-expect-error Misspelt.
    utils.compileStyle({ source: '', filename: '', id: 'a', scopd: true });`;
  expect(typeCheck({ 'a.ts': sample }, {})).toEqual(PASSES);
});

test.each([
  ['2.7', { vue: 'vue', csstype: 'csstype' }, 'node16'],
  ['2.6', { vue: 'vue-2.6.14' }, 'commonjs'],
])('both samples fit our types on Vue %s', (_, packages, module) => {
  expect(typeCheck({ 'a.ts': upstreamStyle, 'b.ts': nativeStyle }, packages, module)).toEqual(PASSES);
});

test('our types need no Vue, and work from an ES module', () => {
  expect(typeCheck({ 'b.mts': nativeStyle }, {})).toEqual(PASSES);
});
