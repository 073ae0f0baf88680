'use strict';

// Where the types of macros are found, and what is said when they are not.

const { execFileSync } = require('child_process');
const fs = require('fs');
const path = require('path');
const { compileComponent, compileScript, parse } = require('../../sfc');
const { folderWith } = require('../support/evaluate');

const PROPS = 'export interface Props { open?: boolean }';
const importing = (from) => `import type { Props } from '${from}'\ndefineProps<Props>()`;
const sourceOf = (code) => `<script setup lang="ts">\n${code}\n</script>`;
const json = JSON.stringify;

function project(files) {
  const folder = folderWith(files);
  const filename = path.join(folder, 'src/App.vue');
  const compile = (code) => compileScript(parse({ source: sourceOf(code), filename }), { id: 'a' });
  const relative = (list) => list.map((file) => path.relative(folder, file).replace(/\\/g, '/')).sort();
  const errorOf = (code) => {
    try {
      return compile(code);
    } catch (error) {
      return Object.assign(error, { text: sourceOf(code).slice(error.start, error.end) });
    }
  };
  return { folder, filename, compile, errorOf, relative };
}

const ALIAS = { compilerOptions: { paths: { '@/*': ['./src/*'] } } };

test.each(
  [
    ['./types', { 'src/types.ts': `\ufeff// é😀\r\n${PROPS}\r\n` }],
    ['./types.js', { 'src/types.ts': PROPS }],
    ['./types', { 'src/types/index.d.ts': PROPS }],
    ['..', { 'index.tsx': `${PROPS}\nconst a = <b/>` }],
    ['./é #1', { 'src/é #1.ts': PROPS }],
    ['./Other.vue', { 'src/Other.vue': `<!-- 😀 --><script setup lang="ts">${PROPS}</script>` }],
    ['./a', { 'src/a.ts': `export * from './a'\nexport * from './b'`, 'src/b.ts': `export * from './a'\n${PROPS}` }],
    [
      './a',
      { 'src/a.ts': `export { default as Props } from './b'`, 'src/b.ts': PROPS.replace('export', '$& default') },
    ],
    ['./a', { 'src/a.ts': `import * as all from './b'\nexport type Props = all.Props`, 'src/b.ts': PROPS }],
    ['@/types', { 'tsconfig.json': `// a\n${json(ALIAS).replace(/}$/, ',}')}`, 'src/types.ts': PROPS }],
    ['types', { 'tsconfig.json': json({ compilerOptions: { baseUrl: 'src' } }), 'src/types.ts': PROPS }],
    ['@/types', { 'tsconfig.json': json({ extends: './base' }), 'base.json': json(ALIAS), 'src/types.ts': PROPS }],
    [
      '@/types',
      {
        'tsconfig.json': json({ files: [], references: [{ path: './node.json' }, { path: './app.json' }] }),
        'node.json': json({ include: ['build'], compilerOptions: { paths: { '@/*': ['./*'] } } }),
        'app.json': json({ include: ['src/**/*'], ...ALIAS }),
        'src/types.ts': PROPS,
      },
      { 'types.ts': 'export interface Props { other: 1 }' },
    ],
    [
      'ui',
      { 'node_modules/ui/package.json': json({ main: 'a.js', types: 'b.d.ts' }), 'node_modules/ui/b.d.ts': PROPS },
    ],
    [
      'ui',
      { 'node_modules/ui/package.json': json({ main: 'a.js' }), 'node_modules/ui/a.d.ts': PROPS },
      { 'node_modules/ui/a.js': '' },
    ],
    [
      'ui/box',
      {
        'node_modules/ui/package.json': json({ exports: { './box': { types: './b.d.mts', default: './b.mjs' } } }),
        'node_modules/ui/b.d.mts': PROPS,
      },
    ],
    ['@my/ui', { 'node_modules/@types/my__ui/index.d.ts': PROPS }, { 'node_modules/@my/ui/index.js': '' }],
  ].map(([from, read, unread = {}]) => [from, read, unread]),
)('%s is found in %j, which deps lists', (from, read, unread) => {
  const { compile, relative } = project({ ...read, ...unread });
  const { content, deps } = compile(importing(from));
  expect(content).toContain('open: { type: Boolean, required: false }');
  expect(relative(deps)).toEqual(Object.keys(read).sort());
});

test('the next call sees an edit of a type, of a tsconfig and of a package', () => {
  const named = (name) => `export interface Props { ${name}: 1 }`;
  const { folder, compile } = project({
    'tsconfig.json': '{}',
    'src/b.ts': named('b'),
    'node_modules/ui/package.json': json({ types: 'c.d.ts' }),
    'node_modules/ui/c.d.ts': named('c'),
    'node_modules/ui/d.d.ts': named('d'),
  });
  const after = (file, text) => {
    fs.writeFileSync(path.join(folder, file), text);
    return Object.keys(compile(importing('ui')).bindings);
  };
  expect(after('tsconfig.json', '{}')).toEqual(['c']);
  expect(after('node_modules/ui/package.json', json({ types: 'd.d.ts' }))).toEqual(['d']);
  expect(after('tsconfig.json', json({ compilerOptions: { paths: { ui: ['./src/b'] } } }))).toEqual(['b']);
  expect(after('src/b.ts', named('e'))).toEqual(['e']);
});

test('the option `path` says where a component is, and compileComponent lists the files too', () => {
  const { filename, relative } = project({ 'src/types.ts': PROPS });
  const source = sourceOf(importing('./types'));
  const { deps } = compileScript(parse({ source, filename: 'App.vue' }), { id: 'a', path: filename });
  expect([deps, compileComponent({ source, filename }).dependencies].map(relative)).toEqual([
    ['src/types.ts'],
    ['src/types.ts'],
  ]);
});

test('a tsconfig is read where strings have no replaceAll, as on Node 14', () => {
  const { filename } = project({ 'tsconfig.json': json({ include: ['src/**/*'], ...ALIAS }), 'src/types.ts': PROPS });
  const program = `delete String.prototype.replaceAll;
    const { compileScript, parse } = require(${json(require.resolve('../../sfc'))});
    Object.keys(compileScript(parse(${json({ source: sourceOf(importing('@/types')), filename })})).bindings).join()`;
  expect(execFileSync(process.execPath, ['-p', program], { encoding: 'utf8' }).trim()).toBe('open');
});

test('a result for which no file was read has no deps', () => {
  const code = 'import type { A } from "./a"\ndefineProps<{ a: A }>()';
  expect(project({ 'src/a.ts': 'export type A = 1' }).compile(code)).not.toHaveProperty('deps');
});

test.each([
  ['Pick<B, keyof { a: 1 }>', 'a: { type: Number, required: false }'],
  ['{ [K in keyof B]: B[K] }', 'a: { type: Number, required: false }'],
  ['Record<"a", boolean>', 'a: { type: Boolean, required: true }'],
  ['ReturnType<() => B>', 'a: { type: Number, required: false }'],
  ['ExtractPropTypes<typeof options>', 'a: { type: String, required: true },\n    b: { type: Array, required: false }'],
  ['Partial<Ignoring>', 'props: {\n    c: { type: Number, required: false }\n  }'],
  ['B & { c: Loop }', 'c: { type: null, required: true }'],
])('%s is resolved', (type, part) => {
  const declarations = `import type { ExtractPropTypes, PropType } from 'vue'
interface B { a?: 1 }
interface Ignoring extends /* @vue-ignore */ Missing { c: 1 }
type Loop = Loop
declare const options: { a: { type: StringConstructor, required: true }, b: { type: PropType<1[]> } }`;
  expect(project({}).compile(`${declarations}\ndefineProps<${type}>()`).content).toContain(part);
});

describe('a type that cannot be resolved is an error at the nearest place in the component', () => {
  const doubling = Array.from({ length: 60 }, (_, n) => `type T${n + 1} = T${n} & T${n}`).join('\n');

  test.each([
    [importing('./a'), {}, 'Props', "no file of types was found for './a'"],
    [importing('./a'), { 'src/a.ts': 'export type Other = 1' }, 'Props', "'./a' exports no type `Props`"],
    [importing('./a'), { 'src/a.ts': 'export type Props = {' }, 'Props', 'a.ts does not parse'],
    [importing('./a'), { 'src/a.ts': `export { Props } from './a'` }, 'Props', 'leads back to itself'],
    [importing('./a'), { 'src/a.ts': 'export interface Props extends Props {}' }, 'Props', 'a.ts refers to itself'],
    [importing('./a'), { 'src/a.ts': 'export type Props = 1 extends 2 ? {} : {}' }, 'Props', 'without a type checker'],
    [importing('a'), { 'tsconfig.json': json({ extends: './no' }) }, 'Props', "'a' could not be read"],
    ['type A = B & {}\ntype B = A\ndefineProps<A>()', {}, /^[AB]/, 'refers to itself'],
    ['defineProps<{ a: 1 } & Missing>()', {}, 'Missing', 'neither declared nor imported'],
    ['defineEmits<Omit<{}, string>>()', {}, 'string', 'not a list of keys'],
    [`type T0 = { a: 1 }\n${doubling}\ndefineProps<T60>()`, {}, /./, 'too large'],
    [`defineProps<${'('.repeat(300)}{}${')'.repeat(300)}>()`, {}, /^\(/, 'nested too deeply'],
  ])('%#: %j', (code, files, text, reason) => {
    const error = project(files).errorOf(code);
    expect(error.reason).toContain(reason);
    expect(error.text).toMatch(text);
  });

  test('and it lists the files that could mend it', () => {
    const { errorOf, relative } = project({ 'src/a.ts': `export * from './b'` });
    const { deps, missingDeps } = errorOf(importing('./a'));
    expect(relative(deps)).toEqual(['src/a.ts']);
    expect(relative(missingDeps)).toContain('src/b.ts');
  });
});
