'use strict';

// The module of a `.vue` file. For the usual component, that is one native call and no promise.

const { endingOf } = require('./ending');
const { failAt, report } = require('./problems');
const { parseVueRequest } = require('./requests');

/** @typedef {import('./project').Project} Project */
/** @typedef {import('./types').Component} Component */
/** @typedef {import('./types').Context} Context */
/** @typedef {import('./types').Transformed} Transformed */

const NO_MAP = { mappings: /** @type {const} */ ('') };

/**
 * @param {Context} context
 * @param {Project} project
 * @param {Component} component
 * @param {import('./types').Revision} [revision] Given if the module takes hot updates.
 * @returns {Transformed | Promise<Transformed>}
 */
function mainModule(context, project, component, revision) {
  const { compiled } = component;
  const { script, template, styles, customBlocks } = compiled;
  report(context, compiled);
  project.components.set(component.filename, component);

  const code = compiled.code + endingOf(component, project.config.isProduction, revision);
  const module = { code, map: compiled.map ?? NO_MAP, meta: { vite: { lang: script?.lang ?? 'js' } } };
  const isTyped = script?.isInCode && compiled.lang === 'ts';
  const external = [script, template, ...styles, ...customBlocks].flatMap((block) => (block?.src ? block : []));
  if (!isTyped && external.length === 0) return module;

  return Promise.all(external.map((block) => claim(context, project, component, block))).then(async () => {
    if (!isTyped) return module;
    const erased = await require('./typescript').eraseTypes(context, project, component, code);
    return { ...module, code: erased.code, map: erased.map ?? NO_MAP };
  });
}

/**
 * The request for a `src` does not name the component, so that components can share the file.
 * @type {(context: Context, project: Project, component: Component, block: import('./requests').Block) => Promise<void>}
 */
async function claim(context, project, component, block) {
  const src = String(block.src);
  const resolved = await context.resolve(src, component.filename);
  if (resolved) return project.setOwner(parseVueRequest(resolved.id).filename, component, block);
  const offset = Math.max(component.source.lastIndexOf(src, block.start), 0);
  failAt(context, `The file "${src}" of this <${block.type}> was not found.`, component, offset);
}

module.exports = { NO_MAP, mainModule };
