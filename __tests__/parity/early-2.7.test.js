'use strict';

const { componentFunctionsFor } = require('../../lib/sfc/component-functions');
const { componentDifferences } = require('../support/components');
const { differences } = require('../support/parity');
const { EARLY_VERSIONS, published } = require('../support/upstream');

const named = (source) => ({ name: source, source });
const INDENTED = [
  '<template>\n  <p/>\n</template>\n<script>\n  export default { props: ["a"] }\n</script>\n<style>\n  a {}\n</style>',
  '<template lang="pug">\n  p a\n</template>\n<script lang="ts">\n  export default {}\n</script>',
  '<script lang="tsx">\n  export default {}\n</script>\n<docs>\n  a\n</docs>',
].map(named);
const TEMPLATES = [
  '<p><button/><x-y/></p>',
  '<img src="./a.png">',
  '<p><a v-for="a in b" is="c"/><x-z v-for="a in b"/></p>',
].map(named);
const EXPORTS = [
  'let a',
  'export default {}',
  '@A\nexport default class B {}',
  'export const a = 1\n// export default\nexport default f()',
  '/*\nexport default 1\n*/\nexport default function () {}',
  'let a, b; export { a as default, b }',
  'export { default, a } from "b"',
];
const templateOptions = {
  bindings: { button: 'setup-const', xY: 'setup-let', XY: 'setup-const' },
  transformAssetUrls: true,
  transformAssetUrlsOptions: { base: 'https://example.com/app' },
};

describe.each(EARLY_VERSIONS)('Vue %s', (version) => {
  test.each([{}, { deindent: true }, { deindent: false }])('de-indents the same blocks with %j', (options) => {
    expect(componentDifferences(INDENTED, { version, options })).toEqual([]);
  });

  test('rewrites the same default exports, with no compiler-sfc in the project', () => {
    const ours = componentFunctionsFor({ vueVersion: version, loadCompilerSfc: () => undefined });
    const rewriteAll = (compiler) =>
      EXPORTS.map((code) => compiler.rewriteDefault(code, 'main', ['decorators-legacy']));
    expect(rewriteAll(ours)).toEqual(rewriteAll(published(`sfc-${version}`)));
  });

  test('shows the same frame for an error in the last line of a file with CRLF', () => {
    const source = '\r\n<script setup>const a = defineEmits(a)</script>';
    const compile = ({ parse, compileScript }) => compileScript(parse({ source, filename: 'a.vue' }), { id: 'a' });
    const theirs = published(`sfc-${version}`);
    const ours = componentFunctionsFor({ vueVersion: version, loadCompilerSfc: () => theirs });
    for (const it of [theirs, ours]) expect(() => compile(it)).toThrow(/defineEmits\(a\)<\/script>\n +\| +\^/);
  });

  test('resolves the same tags and URLs', () => {
    const settings = { api: 'compileTemplate', version, templateOptions };
    expect(differences(published(`sfc-${version}`), TEMPLATES, settings)).toEqual([]);
  });
});
