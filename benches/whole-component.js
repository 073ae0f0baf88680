'use strict';

// The ways from a `.vue` file to a module and its CSS, for production and with source maps. Each takes a compiler.

const ID = '1a2b3c4d';

let named = 0;

/** A new name each time keeps a compiler from answering out of its cache. */
const newFilename = () => `/app/src/${named++}.vue`;

/** As a bundler's plugin makes them, with nothing for joining the parts and their maps. */
function fiveCalls({ parse, compileScript, rewriteDefault, compileTemplate, compileStyle }, source) {
  const filename = newFilename();
  const descriptor = parse({ source, filename });
  const { template, styles } = descriptor;
  const block = descriptor.scriptSetup ?? descriptor.script;
  const script = block && !block.src ? compileScript(descriptor, { id: ID, isProd: true }) : undefined;
  const isTS = /^tsx?$/.test(script?.lang);
  const plugins = isTS ? ['typescript', 'decorators-legacy', ...(script.lang === 'tsx' ? ['jsx'] : [])] : ['jsx'];
  let length = 1 + (script ? rewriteDefault(script.content, '_sfc_main', plugins).length : 0);
  if (template && !template.src) {
    const { content, lang: preprocessLang, attrs } = template;
    const options = { source: content, filename, isTS, preprocessLang, isFunctional: Boolean(attrs.functional) };
    const more = { bindings: script?.bindings, transformAssetUrls: true, sourceMap: true };
    length += compileTemplate(Object.assign(options, more)).code.length;
  }
  for (const { content, lang = 'css', scoped = false, map, src } of styles) {
    if (lang !== 'css' || src) continue;
    length += compileStyle({ source: content, filename, id: `data-v-${ID}`, scoped, isProd: true, map }).code.length;
  }
  return length;
}

function oneCall({ compileComponent }, source) {
  const template = { transformAssetUrls: true };
  const options = { source, filename: newFilename(), id: ID, isProduction: true, sourceMap: true, template };
  return compileComponent(options).code.length;
}

const fromRival = ({ compileSfc }, source) =>
  compileSfc(source, { filename: newFilename(), isProd: true, sourceMap: true }).code.length;

/** The sides of the comparison: a module, and the way in which it is called. */
const WAYS = [
  ['@vue/compiler-sfc', 'fiveCalls'],
  ['../sfc', 'oneCall'],
  ['../sfc', 'fiveCalls'],
];

module.exports = { WAYS, fiveCalls, fromRival, newFilename, oneCall };
