'use strict';

const { execFileSync } = require('child_process');

/** Runs in a process of its own, where it can pollute `Object.prototype` with every name that might be read. */
function compareUnderPollution(root, value) {
  const { compilers } = require(`${root}/__tests__/support/parity`);
  const { difference } = require(`${root}/__tests__/support/difference`);
  const { FIELDS } = require(`${root}/lib/wire/ast`);
  const source = `<div class="a"><p v-if="a" style="top:0" @b.c="d" v-e:f>{{ g }}</p><i v-else>h</i><x-y #a v-model="b"/><img src="./a"><b :c="+"></div>`;
  const modules = () => [
    { preTransformNode: (el) => (el.tag === 'i' ? { ...el } : el) },
    { postTransformNode: (el) => void (Object.hasOwn(el, 'attrs') && el.attrs.push({ name: 'n', value: '1' })) },
    { genData: (el) => (el.children.push({ type: 3, text: 't' }), '') },
  ];
  const components = [
    '<template><p>{{ a }}</p></template><script>export default {}</script><style>b { top: 0 }</style>',
    '<template><p>{{ a }}</p></template><script setup>const a = 1</script>',
    '<template><p :a="+"/></template><script>a b</script><style>b {</style>',
  ];
  const everything = () =>
    [{}, { outputSourceRange: true, strict: true }, { modules: modules(), directives: { e: () => true } }].map(
      (options) => [
        { ...compilers.compile(source, options) },
        { ...compilers.ssrCompile(source, options) },
        {
          ...compilers.compileTemplate({
            source: source.replace('<b :c="+">', ''),
            compilerOptions: options,
            transformAssetUrls: true,
          }),
        },
        compilers.parseComponent(`<template>${source}</template><script>a</script><style>b</style>`, { pad: true }),
        require(`${root}/sfc`).compileStyle({ source: 'a { top: v-bind(b) }', id: 'c', postcssOptions: {} }).code,
        components.map((text) =>
          require(`${root}/sfc`).compileComponent({ source: text, sourceMap: true, strict: options.strict }),
        ),
        String(compilers.compileToFunctions(`<p title="${Object.keys(options)}"/>`, options).render),
      ],
    );

  const names = `${FIELDS.map(({ name }) => name).join(
    ' ',
  )} type text expression isComment name value dynamic modifiers arg exp block
    whitespace delimiters comments optimize modules directives bindings scopeId strict vueVersion warn staticKeys outputSourceRange
    preTransformNode transformNode postTransformNode genData transformCode isUnaryTag pad deindent lang src setup msg
    preprocessLang compiler isFunctional isTS optimizeSSR isProduction transpileOptions transformAssetUrlsOptions base plugins
    map scoped trim isProd postcssOptions postcssPlugins rule rendered deps missingDeps
    get set has ownKeys apply writable abort truthy element assets error NODE_ENV VUE_ENV __isScriptSetup 0 1 2 3 40`.split(
    /\s+/,
  );
  const clean = everything();
  for (const name of names) Object.prototype[name] = value;
  const polluted = everything();
  for (const name of names) delete Object.prototype[name];
  return difference(polluted, clean) ?? 'same';
}

test.each(['alert(1)', 'production', true, 1, { a: 'b' }])('Object.prototype full of %j changes no output', (value) => {
  const script = `console.log((${compareUnderPollution})(${JSON.stringify(`${__dirname}/../..`)}, ${JSON.stringify(
    value,
  )}))`;
  expect(
    execFileSync(process.execPath, ['-e', script], { encoding: 'utf8', env: { VTC_NATIVE_BACKEND: BACKEND } }).trim(),
  ).toBe('same');
});
