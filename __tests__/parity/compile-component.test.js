'use strict';

// Only the glue of `compileComponent` is ours. Its script, render code and CSS are those of upstream's five calls.

const { TraceMap, eachMapping } = require('@jridgewell/trace-mapping');
const ourSfc = require('../../sfc');
const corpus = require('../support/corpus');
const { sample } = require('../support/sample');
const { amended, observe } = require('../support/upstream');

const { compileComponent } = ourSfc;
const ID = '1a2b3c4d';
const components = [...sample(corpus.components()), ...sample(corpus.setupComponents())];
const withCrlf = (it) => ({ ...it, source: it.source.replace(/\r?\n/g, '\r\n') });

/** What stands between `export default` and its value is glue. Upstream's rewriting sometimes drops a comment there. */
const unglued = (code) =>
  code.replace(/(const (?:_sfc_main|__default__) =)\s*(\/\*#__PURE__\*\/)?/g, '$1').replace(/\s+(class\s)\s*/g, ' $1');

function upstreamParts({ name: filename, source }, { isProduction, ssr }) {
  const { compileStyle, compileTemplate, parse, rewriteDefault } = amended('sfc');
  // Vue 2.7 lacks these macros. parse-and-script.test.js compares our `compileScript` with Vue 3.5 for them.
  const { compileScript } = /\bdefine(Options|Slots)\b/.test(source) ? ourSfc : amended('sfc');
  const descriptor = parse({ source, filename, sourceMap: false });
  const { template, styles } = descriptor;
  const block = descriptor.scriptSetup ?? descriptor.script;
  const script = block && !block.src && compileScript(descriptor, { id: ID, isProd: isProduction, sourceMap: false });
  const isTS = /^tsx?$/.test(script?.lang);
  const plugins = [isTS && 'typescript', script?.lang !== 'ts' && 'jsx', 'decorators-legacy'].filter(Boolean);
  const scopeId = styles.some((it) => it.scoped) ? `data-v-${ID}` : undefined;
  const options = { filename, isProduction, optimizeSSR: ssr, prettify: false, transformAssetUrls: true };
  const render =
    template &&
    compileTemplate({
      ...options,
      source: template.content,
      bindings: script?.bindings,
      isFunctional: Boolean(template.attrs.functional),
      compilerOptions: { scopeId },
    });
  if (render?.errors.length > 0) throw new Error(render.errors[0]);
  const css = ({ content, lang, scoped = false, src }) =>
    src || (lang ?? 'css') !== 'css'
      ? content
      : compileStyle({ source: content, filename, id: `data-v-${ID}`, scoped, isProd: isProduction }).code;
  return {
    script: script ? unglued(`${rewriteDefault(script.content, '_sfc_main', plugins)}\n`) : '',
    render: render?.code.trimEnd() ?? '',
    styles: styles.map(css),
  };
}

function ourParts({ name: filename, source }, options) {
  const template = { prettify: false, transformAssetUrls: true, importAssets: false };
  const { code, errors, script, styles } = compileComponent({ source, filename, id: ID, template, ...options });
  const render = /^var _sfc_render = [^]*(?=^export default \/\*#__PURE__)/m.exec(code)?.[0] ?? '';
  return {
    ...(errors.length > 0 && { errors }),
    script: unglued(script?.code ?? ''),
    render: render.replace(/^(var )?_sfc_/gm, '$1').trimEnd(),
    styles: styles.map((it) => it.code),
  };
}

const isHtml = ({ source }) => !/<template[^>]* (lang|src)=/.test(source);

test.each([
  ['development', { isProduction: false }, components],
  ['production', { isProduction: true }, components.map(withCrlf)],
  ['production', { isProduction: true, ssr: true }, components],
])('in %s with %j, the parts are those of upstream', (mode, options, cases) => {
  let compared = 0;
  for (const it of cases.filter(isHtml)) {
    let theirs;
    try {
      theirs = observe(mode, () => upstreamParts(it, options)).value;
    } catch {
      // Written for Vue 3, or with TypeScript in the template. Other tests have our results for those.
      continue;
    }
    const ours = observe(mode, () => ourParts(it, options)).value;
    expect({ name: it.name, ...ours }).toEqual({ name: it.name, ...theirs });
    compared++;
  }
  expect(compared / cases.length).toBeGreaterThan(0.9);
});

/** The segments that do not lead to the text that they stand for. */
function misplaced(code, map, source, isEdit) {
  const [generated, original] = [code, source].map((text) => text.split('\n'));
  const found = [];
  eachMapping(new TraceMap(map), ({ generatedLine, generatedColumn, originalLine, originalColumn, name }) => {
    const from = generated[generatedLine - 1].slice(generatedColumn);
    const to = original[originalLine - 1].slice(originalColumn);
    const isRight = name ? to.startsWith(name) : from[0] === to[0] || isEdit(from, to, generatedLine);
    if (!isRight) found.push(`${from.slice(0, 30)} leads to ${to.slice(0, 30)}`);
  });
  return found;
}

test('each word of a plain script has a segment of its own', () => {
  let words = 0;
  for (const { name, source } of sample(corpus.components()).filter(isHtml)) {
    const { map, script } = compileComponent({ source, sourceMap: true });
    if (!map || !script?.isInCode || script.setup) continue;
    const mapped = new Set();
    eachMapping(new TraceMap(map), (it) => mapped.add(`${it.generatedLine}:${it.generatedColumn}`));
    // The lines that the compiler writes have no origin.
    const places = script.code.split('\n').flatMap((line, index) => {
      const found = line.includes('_sfc_main') ? [] : [...line.matchAll(/[\w$\x80-\uffff]+/g)];
      return found.map((word) => `${index + 1}:${word.index}`);
    });
    words += places.length;
    expect([name, ...places.filter((place) => !mapped.has(place))]).toEqual([name]);
  }
  expect(words).toBeGreaterThan(10_000);
});

test.each([
  ['2.7.16', components],
  ['2.7.16', components.map(withCrlf)],
  ['2.6.14', sample(corpus.components()).map(withCrlf)],
])('on Vue %s, each segment of each map leads to its own text (set %#)', (vueVersion, cases) => {
  const template = { prettify: false, transformAssetUrls: true };
  for (const { name, source } of cases.filter(isHtml)) {
    const { code, map, script, styles } = compileComponent({ source, vueVersion, sourceMap: true, template });
    if (!map) continue;
    const scriptLines = (script?.code ?? '').split('\n').length;
    const isEdit = (from, to, line) =>
      line < scriptLines ? /^(const |expose|\s*class )/.test(from) : to.startsWith('<');
    const isScoped = (from) => /^[[:\w.#*]/.test(from);
    const inStyles = styles.flatMap((it) => (it.map ? misplaced(it.code, it.map, source, isScoped) : []));
    expect([name, ...misplaced(code, map, source, isEdit), ...inStyles]).toEqual([name]);
  }
});
