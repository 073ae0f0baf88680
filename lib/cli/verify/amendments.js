'use strict';

// The deliberate differences in templates and styles, each as a way to make Vue give our result. The two are then
// compared exactly, so a listed difference hides no other.

const { isProduction } = require('../../base/environment');

/** @typedef {import('../../../types/ast').ASTElement} Element */
/** @typedef {import('./attempt').Result} Result */
/**
 * @typedef {object} Amendment
 * @property {string} reason
 * @property {(source: string) => string} [disguise] Hides what Vue stumbles over, behind `MARK`.
 * @property {(element: Element) => void} [transform] Run as a module of Vue's compiler.
 * @property {(run: () => Result) => Result} [around]
 * @property {(theirs: string, ours: string) => string} [edit] Of each piece of Vue's code.
 */

const MARK = 'vtcnativemark';

/** Vue's numbers for an element that the server writes as virtual nodes, and as one string. */
const [NO_STRING, ALL_STRING] = [0, 1];

/** @type {Amendment[]} */
const STYLE = [
  {
    reason: 'Vue throws on a selector that is only ::v-deep',
    disguise: (source) => source.replace(/(?<=(?:^|[{};,]|\*\/)\s*)(?::deep|::v-deep)(?=\s*[{,])/g, MARK),
    edit: (theirs) => theirs.replace(new RegExp(String.raw`(?:(?<=,)\s*)?${MARK}`, 'g'), ''),
  },
];

/** @type {Amendment[]} */
const TEMPLATE = [
  {
    reason: "Vue's code for .exact with all four system modifiers does not parse",
    edit: (theirs) => theirs.replace(/if\(\)return null;/g, ''),
  },
];

/** @type {Amendment[]} */
const MODULE = [
  {
    reason: 'Vue splits a srcset at a comma inside a URL',
    disguise: (source) =>
      source.replace(/(?<=\ssrcset=(["'])).*?(?=\1)/gs, (list) =>
        list.replace(/([^\s,](?:\S*[^\s,])?)([^,]*)/g, (_, url, size) => url.replace(/,/g, `${MARK}0`) + size),
      ),
    edit: (theirs) => theirs.split(`${MARK}0`).join(','),
  },
  {
    reason: 'Vue changes the text __render__',
    disguise: (source) => source.replace(/__(?=render__|staticRenderFns__)/g, `${MARK}1`),
    edit: (theirs) => theirs.split(`${MARK}1`).join('__'),
  },
];

/** @type {Amendment} */
const TYPES = {
  reason: 'Vue rejects TypeScript in a template outside production',
  around(run) {
    const checked = run();
    const errors = /** @type {{ msg: string }[]} */ (checked.errors);
    const isOfExpression = (/** @type {{ msg: string }} */ { msg }) =>
      /^(invalid|avoid using JavaScript keyword)/.test(msg);
    if (errors.length === 0 || !errors.every(isOfExpression)) return checked;
    const { NODE_ENV } = process.env;
    process.env.NODE_ENV = 'production';
    try {
      return { ...run(), tips: checked.tips };
    } finally {
      if (NODE_ENV === undefined) delete process.env.NODE_ENV;
      else process.env.NODE_ENV = NODE_ENV;
    }
  },
};

/** @type {Amendment[]} */
const SERVER = [
  {
    reason: 'after a v-if with v-html or v-text, Vue prints a branch without its components or directives',
    transform(element) {
      if (!element.if || !(element.attrsMap['v-html'] || element.attrsMap['v-text'])) return;
      const isString = (/** @type {{ block: Element }} */ { block }) => block.ssrOptimizability === ALL_STRING;
      /** @type {number | undefined} */
      let verdict;
      Object.defineProperty(element, 'ssrOptimizability', {
        get: () => verdict,
        set(value) {
          verdict = value === ALL_STRING && !element.ifConditions?.slice(1).every(isString) ? NO_STRING : value;
        },
      });
    },
  },
  {
    reason: 'Vue throws on a bound string that is not JSON',
    transform(element) {
      for (const attr of [...(element.attrs ?? []), ...(element.props ?? [])]) {
        if (isStringButNotJson(attr.value)) attr.value += `/*${MARK}*/`;
      }
    },
    edit: (theirs) => theirs.split(`/*${MARK}*/`).join(''),
  },
  {
    reason: "Vue's code for an empty <template> does not parse",
    edit: (theirs) => theirs.replace(/(?<=\)\?|\):|\{return )\(\)(?!\s*=>)/g, '("")'),
  },
  { reason: 'a quote is escaped', edit: (theirs, ours) => (differsOnlyInQuotes(ours, theirs) ? ours : theirs) },
];

/** @param {string} code */
function isStringButNotJson(code) {
  if (!/^"(?:[^"\\]|\\.)*"$|^'(?:[^'\\]|\\.)*'$/.test(code)) return false;
  try {
    JSON.parse(`"${code.slice(1, -1)}"`);
    return false;
  } catch {
    return true;
  }
}

/**
 * Whether server code differs only by `&quot;` where Vue leaves a quote in an attribute value.
 * @type {(ours: string, theirs: string) => boolean}
 */
function differsOnlyInQuotes(ours, theirs) {
  let [a, b] = [0, 0];
  while (a < ours.length) {
    if (ours[a] === theirs[b]) [a, b] = [a + 1, b + 1];
    else if (ours.startsWith('&quot;', a) && theirs.startsWith('\\"', b)) [a, b] = [a + 6, b + 2];
    else return false;
  }
  return b === theirs.length;
}

/** @type {(kind: { isModule: boolean, isServer: boolean, isTS: boolean }) => Amendment[]} */
const templateAmendments = ({ isModule, isServer, isTS }) => [
  ...TEMPLATE,
  ...(isModule ? MODULE : []),
  ...(isModule && isTS && !isProduction() ? [TYPES] : []),
  ...(isServer ? SERVER : []),
];

module.exports = { STYLE_AMENDMENTS: STYLE, templateAmendments };
