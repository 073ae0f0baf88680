'use strict';

// Decides which modules the browser fetches again after an edit, and whether a component keeps its state. The
// browser's half is runtime/hot.mjs.

const { isDeepStrictEqual } = require('util');
const { isWholeFile, parseVueRequest } = require('./requests');

/** @typedef {import('./requests').Block} Block */
/** @typedef {import('./types').Component} Component */
/** @typedef {import('./types').HotContext} HotContext */
/** @typedef {import('./types').ModuleNode} ModuleNode */
/** @typedef {Component['compiled']} Compiled */
/**
 * @typedef {object} Sent What the browser has of a component.
 * @property {Compiled} compiled
 * @property {import('./types').Revision} revision
 * @property {boolean} [hasRun] Whether any version has made it through all plugins.
 * @property {boolean} [hasFailed] Whether the last edit broke it.
 */

class HotUpdates {
  /**
   * @param {import('./project').Project} project
   * @param {import('./dependents').Dependents} dependents
   */
  constructor(project, dependents) {
    this.project = project;
    this.dependents = dependents;
    /** @type {Map<string, Sent>} By file. */
    this.sent = new Map();
  }

  /** @type {(component: Component) => import('./types').Revision} Called whenever it is compiled for a browser. */
  revisionOf({ filename, compiled }) {
    const sent = this.sent.get(filename) ?? { compiled, revision: { script: 0, view: 0 } };
    this.sent.set(filename, sent);
    return sent.revision;
  }

  /** @param {HotContext} context */
  modulesFor(context) {
    const sent = this.sent.get(context.file);
    return sent ? this.afterEditOfComponent(context, sent) : this.afterEditOfSrc(context);
  }

  /** @type {(context: HotContext) => ModuleNode[] | undefined} */
  afterEditOfSrc({ modules }) {
    const mains = modules.filter(isPartOfView).flatMap(({ importers }) => [...importers]);
    for (const { file } of mains) {
      const sent = this.sent.get(file ?? '');
      if (sent) sent.revision.view++;
    }
    return mains.length > 0 ? [...modules, ...mains] : undefined;
  }

  /** @type {(context: HotContext, sent: Sent) => Promise<ModuleNode[]>} */
  async afterEditOfComponent({ file, modules, read, server }, sent) {
    const { compiled: before, revision } = sent;
    const mains = modules.filter(isMain);
    sent.hasRun = sent.hasRun || mains.some((main) => main.isSelfAccepting);
    const neverSent = modules.filter((it) => queryOf(it).vue && it.isSelfAccepting === undefined);
    const hasOutdatedTemplate = modules.some((it) => isTemplate(it) && this.dependents.outdated.has(it.id ?? ''));
    // It waits for an editor that empties the file before it writes.
    await read();
    const after = (await this.project.request(server, file).catch(() => undefined))?.compiled;
    const hadFailed = sent.hasFailed;
    sent.hasFailed = !after;
    // The browser gets the error when it asks for the module.
    if (!after) return mains;
    sent.compiled = after;

    const needsInstances = differ(behaviourOf, before, after);
    const needsRender = needsInstances || hadFailed || hasOutdatedTemplate || differ(viewOf, before, after);
    if (needsInstances) revision.script++;
    if (needsRender) revision.view++;

    /** @param {ModuleNode} module */
    const isAffected = (module) => {
      const { vue, type, index = -1 } = queryOf(module);
      if (isMain(module) || isTemplate(module)) return needsRender;
      if (type === 'style')
        return index in after.styles && differ(essenceOf, before.styles[index], after.styles[index]);
      return !vue || needsInstances;
    };
    if (!sent.hasRun || neverSent.some(isAffected)) {
      // A module that failed from the start has stopped the page, and Vite sends no update for it.
      server.ws.send({ type: 'full-reload' });
      return [];
    }
    // A template in another file is compiled with the script's bindings.
    const templates = needsInstances ? mains.flatMap((main) => [...main.importedModules].filter(isTemplate)) : [];
    return [...new Set([...modules.filter(isAffected), ...templates])];
  }
}

/** @type {(module: ModuleNode) => import('./types').VueQuery} */
const queryOf = ({ id }) => parseVueRequest(id ?? '').query;

/** @type {(module: ModuleNode) => boolean} */
const isMain = ({ id }) => id !== null && isWholeFile(parseVueRequest(id));

/** @type {(module: ModuleNode) => boolean} */
const isTemplate = (module) => queryOf(module).type === 'template';

/** @type {(module: ModuleNode) => boolean} Any other style takes its own updates. */
const isPartOfView = (module) =>
  isTemplate(module) || Object.keys(queryOf(module)).some((name) => name.startsWith('lang.module.'));

/** @type {<T>(partOf: (whole: T) => unknown, one: T, other: T) => boolean} */
const differ = (partOf, one, other) => !isDeepStrictEqual(partOf(one), partOf(other));

/** @type {(block: Block | null | undefined) => unknown} */
const essenceOf = (block) => block && [block.type, block.attrs, block.content];

/**
 * What an instance takes on when it is made. The compiled script also changes with a `v-bind()` in a style, with the
 * imports that the template uses, and with an imported type.
 * @param {Compiled} compiled
 */
const behaviourOf = ({ script, template, styles, customBlocks }) => [
  script && [script.attrs, script.code],
  template && Boolean(template.attrs.functional),
  styles.some((style) => style.scoped),
  customBlocks.map(essenceOf),
];

/** @param {Compiled} compiled */
const viewOf = ({ template, styles }) => [
  essenceOf(template),
  styles.map((style) => (style.module ? essenceOf(style) : style.attrs)),
];

module.exports = { HotUpdates };
