'use strict';

const { tipsOnComponent } = require('../compiler/parse-component');
const { TypeFiles } = require('../project/type-files');
const { toProblem } = require('./problem');

/** @typedef {import('./component').Component} Component */
/** @typedef {{ problems: import('./problem').Problem[], dependencies: string[] }} Advice */

/**
 * The warnings that compiling the template does not give, and the other files that were read to find them.
 * @type {(component: Component) => Advice}
 */
function adviceOn(component) {
  const { text, descriptor, template, vueVersion } = component;
  if (!descriptor) return { problems: [], dependencies: [] };
  /** @type {Map<string, Component | undefined>} The rules run again for each round of files of types. */
  const opened = new Map();
  /** @type {(src: string, lang?: string) => Component | undefined} */
  const open = (src, lang) => {
    if (!opened.has(src)) opened.set(src, component.neighbour(src, lang));
    return opened.get(src);
  };
  const typeFiles = new TypeFiles(component.file);
  const tips = tipsOnComponent(text, vueVersion, {
    template: () => orNothing(() => (template?.src ? open(template.src, template.lang) : component)?.html()),
    style: (src) => orNothing(() => open(src)?.text),
    types: typeFiles.load,
  });
  return {
    problems: tips.map((tip) => toProblem('warning', tip, text)),
    dependencies: [...[...opened.values()].flatMap((neighbour) => neighbour?.file ?? []), ...typeFiles.deps],
  };
}

/** @type {(read: () => string | undefined) => string} It is for the build to say why a block cannot be read. */
function orNothing(read) {
  try {
    return read() ?? '';
  } catch {
    return '';
  }
}

module.exports = { adviceOn };
