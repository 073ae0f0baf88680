'use strict';

// Mistakes that would be legal, or gone, once the code is inside setup(). MISTAKE_CASES=500000 makes a longer run.

const acorn = require('acorn');
const { mistakeCase } = require('../../fuzz/differential/mistakes');
const { Random } = require('../../fuzz/differential/random');
const { compileScript, parse } = require('../../sfc');

const COUNT = Number(process.env.MISTAKE_CASES ?? 10_000);

const sourceOf = (setup, plain = '', lang = '') =>
  `${plain && `<script${lang}>\n${plain}\n</script>\n`}<script setup${lang}>\n${setup}\n</script>`;
const TS = ' lang="ts"';

function outcomeOf(source) {
  try {
    return compileScript(parse({ source, filename: 'App.vue' }), { id: 'a', sourceMap: false });
  } catch (error) {
    if (error.reason === undefined) throw error;
    return { error };
  }
}

function isModule(code) {
  try {
    return Boolean(acorn.parse(code, { ecmaVersion: 'latest', sourceType: 'module' }));
  } catch {
    return false;
  }
}

beforeAll(() => jest.spyOn(console, 'warn').mockImplementation(() => {}));

// `→` marks where the error is.
test.each([
  ['function save() {}\nfunction →save() {}'],
  ['function save() {}\nfunction →save() {}', '', TS],
  ['function a() {}\nif (b) { var →a }'],
  ['function a() {}\nvar →a', '', TS],
  ['var a\nfunction →a() {}', '', TS],
  ['import { a } from "a"\nimport { →a } from "a"', '', TS],
  ['→super.a', '', TS],
  ['import { user } from "a"\nconst →user = user()'],
  ['import { user } from "a"\nconst →user = user()', '', TS],
  ['import { a } from "a"\nimport { →a } from "a"'],
  ['const emit = defineEmits()\nfunction →emit() {}'],
  ['if (a) →return'],
  ['if (a) →return', '', TS],
  ['→super.a'],
  ['const a = () => →new.target'],
  ['defineProps([], →010)'],
  ['defineProps(→...a)'],
  ['→for await (const a of b);'],
  ['class A extends (→await b) {}'],
  ['import a from "a"', 'export { →a }'],
  ['', 'export { →a as default }'],
  ['', 'export default class a {}\n→export { a as default }'],
  ['var a = defineProps()\nvar →a'],
  ['import →a from "a"', 'const a = 1'],
  ['enum →A {}', 'const A = 1', TS],
  ['', 'const →__default__ = 1\nexport default {}'],
  ['const a = →defineOptions({})'],
  ['defineOptions({ →props: [] })'],
  ['defineOptions({}); →defineOptions({})'],
  ['const a = f(); defineOptions({ name: →a })'],
  ['defineSlots(→1)'],
])('%j is an error %j', (setup, plain = '', lang = '') => {
  const marked = sourceOf(setup, plain, lang);
  expect(outcomeOf(marked.replace('→', '')).error?.start).toBe(marked.indexOf('→'));
});

test.each([
  ['var a; var a'],
  ['const a = 1', 'const a = 2'],
  ['const a = 1', 'import a from "a"'],
  ['class A extends B { c() { super.c() } }'],
  ['if (a) { var b } // super'],
  ['import type { A } from "a"\nconst A = 1', '', TS],
  ['import { A } from "a"\nconst A: A = () => A', '', TS],
  ['function f(a: 1): void\nfunction f(a) {}\nenum E { A }\nenum E { B = 1 }\ninterface I {}\nconst I = 1', '', TS],
])('%j is no mistake %j', (setup, plain = '', lang = '') => {
  expect(outcomeOf(sourceOf(setup, plain, lang)).error).toBeUndefined();
});

test(`of ${COUNT} seeded components, none gains or loses validity without an error`, () => {
  const [changed, counts] = [[], { invalid: 0, compiled: 0 }];
  for (let number = 0; number < COUNT && changed.length < 10; number++) {
    const { setup, plain } = mistakeCase(new Random(number));
    const isValid = isModule(setup) && isModule(plain);
    const { error, content } = outcomeOf(sourceOf(setup, plain));
    counts.invalid += !isValid;
    counts.compiled += isValid && !error;
    if (!error && isModule(content) !== isValid) changed.push({ isValid, setup, plain });
  }
  expect(changed).toEqual([]);
  expect(counts.invalid).toBeGreaterThan(COUNT / 3);
  expect(counts.compiled).toBeGreaterThan(COUNT / 10);
});
