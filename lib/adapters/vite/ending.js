'use strict';

// What follows the script and the render code in a component's module. None of it needs a source map.

const { requestFor } = require('./requests');

/** @typedef {import('./types').Component} Component */

const FINISH = '\0vtc-native:finish';
const HOT = '\0vtc-native:hot';

/** The files behind the two modules that components share. */
const RUNTIME = new Map([
  [FINISH, `${__dirname}/runtime/finish.mjs`],
  [HOT, `${__dirname}/runtime/hot.mjs`],
]);

const quote = JSON.stringify;

/**
 * The order of the imports is that of the CSS in a bundle.
 * @param {Component} component
 * @param {boolean} isProduction
 * @param {import('./types').Revision} [revision] Given if the module takes hot updates.
 */
function endingOf(component, isProduction, revision) {
  const { script, template, styles, customBlocks, id } = component.compiled;
  /** @type {(block: import('./requests').Block, index?: number) => string} */
  const request = (block, index) => quote(requestFor(component, block, index));
  let code = script ? '\n' : '\nconst _sfc_main = {}\n';

  if (script && !script.isInCode)
    code += `import _sfc_main from ${request(script)}\nexport * from ${request(script)}\n`;
  if (template && !template.isInCode) {
    code += `import { render as _sfc_render, staticRenderFns as _sfc_staticRenderFns } from ${request(template)}\n`;
  }

  let classes = '';
  styles.forEach((style, index) => {
    code += `import ${style.module ? `_sfc_style${index} from ` : ''}${request(style, index)}\n`;
    if (style.module) classes += `${quote(style.module === true ? '$style' : style.module)}: _sfc_style${index}, `;
  });
  const cssModules = classes && `{ ${classes}}`;

  customBlocks.forEach((block, index) => {
    code += `import _sfc_block${index} from ${request(block, index)}\n`;
    code += `if (typeof _sfc_block${index} === 'function') _sfc_block${index}(_sfc_main)\n`;
  });

  const parts = [
    '_sfc_main',
    template && '_sfc_render',
    template && '_sfc_staticRenderFns',
    styles.some((style) => style.scoped) && `"data-v-${id}"`,
    template?.attrs.functional && 'true',
    cssModules,
    !isProduction && quote(component.filename),
  ];
  while (!parts[parts.length - 1]) parts.pop();
  const finished = `_sfc_finish(${parts.map((part) => part || 'null').join(', ')})`;
  code += `import _sfc_finish from ${quote(FINISH)}\n`;
  if (!revision) return `${code}export default /*#__PURE__*/ ${finished}\n`;

  // Vite looks for the call of `accept` in the text of the module.
  return `${code}import * as _sfc_hot from ${quote(HOT)}
export default ${finished}
_sfc_hot.register("${id}", { component: _sfc_main, cssModules: ${cssModules || 'null'}, ...${quote(revision)} })
import.meta.hot.accept((module) => module && _sfc_hot.update("${id}", import.meta.hot))
`;
}

module.exports = { RUNTIME, endingOf };
