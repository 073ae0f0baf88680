'use strict';

// Warnings and tips for the console. Their text is Vue's, down to how it says which component is meant:
//
//   [Vue warn]: message
//
//   found in
//
//   ---> <TreeItem>... (2 recursive calls)
//          <Tree> at src/Tree.vue
//            <Root>

/** @typedef {{ name?: string, __name?: string, _componentTag?: string, __file?: string }} ComponentOptions */
/**
 * An instance, a constructor or an options object, which are told apart by what they have.
 * @typedef {ComponentOptions & Partial<Instance> & Partial<Constructor>} Component
 */
/** @typedef {{ _isVue: boolean, $options: ComponentOptions, $root: Component, $parent: Component }} Instance */
/** @typedef {{ cid: number, options: ComponentOptions }} Constructor */

/**
 * `tree-item` and `tree_item` as `TreeItem`. As in Vue, an underscore that starts a word stands for its capital.
 * @param {string} name
 */
function pascalCase(name) {
  let written = '';
  let startsWord = true;
  for (const char of name) {
    if (char !== '-' && char !== '_') written += startsWord && char <= 'z' ? char.toUpperCase() : char;
    startsWord = char === '-' || (char === '_' && !startsWord);
  }
  return written;
}

/** @param {string} file */
function stemOfVueFile(file) {
  const base = file.slice(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
  return base.endsWith('.vue') ? base.slice(0, -'.vue'.length) : '';
}

/** @type {(component: Component) => ComponentOptions} */
function optionsOf(component) {
  if (component._isVue)
    return component.$options || /** @type {Function & Constructor} */ (component.constructor).options;
  const asConstructor = /** @type {Constructor} */ (component);
  return typeof component === 'function' && asConstructor.cid != null ? asConstructor.options : component;
}

/** @param {Component} component */
function label(component) {
  if (component === component.$root) return '<Root>';
  const { name, __name, _componentTag, __file: file } = optionsOf(component);
  const tag = `<${pascalCase(name || __name || _componentTag || stemOfVueFile(file || '') || 'Anonymous')}>`;
  return file ? `${tag} at ${file}` : tag;
}

/**
 * A line for the instance and each of its ancestors. Nested instances of one component share a line.
 * @type {(instance: Component | undefined) => Generator<string>}
 */
function* ancestry(instance) {
  while (instance) {
    const innermost = instance;
    let repeats = -1;
    for (; instance && instance.constructor === innermost.constructor; instance = instance.$parent) repeats++;
    // Vue does not count the repeats of the outermost component.
    yield repeats > 0 && instance ? `${label(innermost)}... (${repeats} recursive calls)` : label(innermost);
  }
}

/** @type {(heading: string, message: string, component?: Component) => string} */
function report(heading, message, component) {
  const paragraphs = [`[Vue ${heading}]: ${message}`];
  if (component?._isVue && component.$parent) {
    const stairs = Array.from(ancestry(component), (line, step) => `${'  '.repeat(step)}${line}`);
    paragraphs.push('found in', `---> ${stairs.join('\n     ')}`);
  } else if (component) {
    paragraphs.push(`(found in ${label(component)})`);
  }
  return paragraphs.join('\n\n');
}

/** @type {(message: string, component?: Component) => void} */
const printWarning = (message, component) => console.error(report('warn', message, component));

/** @type {(message: string, component?: Component) => void} */
const printTip = (message, component) => console.warn(report('tip', message, component));

module.exports = { printTip, printWarning };
