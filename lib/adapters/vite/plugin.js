'use strict';

const fs = require('fs');
const { debug } = require('../../base/debug');
const { compileTemplate, loadBlock, styleModule, templateModule } = require('./blocks');
const { RUNTIME } = require('./ending');
const { mainModule } = require('./main-module');
const { checkOptions } = require('./options');
const { report } = require('./problems');
const { Project } = require('./project');
const { BLOCK_REQUEST, isWholeFile, parseVueRequest } = require('./requests');

/** @typedef {import('./types').Component} Component */
/** @typedef {import('./types').Context} Context */
/** @typedef {import('./types').VueRequest} VueRequest */

/** That of @vitejs/plugin-vue2, by which other plugins find it and take their place before or after it. */
const NAME = 'vite:vue2';

const COMPONENT_FILE = /\.vue$/;
const OWN_MODULES = { id: [/^\0vtc-native:/, BLOCK_REQUEST] };

/** @type {(options?: unknown) => import('./types').Plugin} */
function createPlugin(options = {}) {
  checkOptions(options);
  const { include = COMPONENT_FILE, exclude } = options;
  const patterns = [include].flat();

  /** @type {Project} */
  let project;
  /** @type {import('./types').Server | undefined} */
  let server;
  /** @type {import('./dependents').Dependents | undefined} */
  let dependents;
  /** @type {import('./hot-updates').HotUpdates | undefined} */
  let hot;
  /** @type {(filename: string) => boolean} */
  let isComponent = (filename) => COMPONENT_FILE.test(filename) && !filename.includes('\0');

  /** @type {(context: Context, id: string, files: string[]) => void} Before any error, which such a file may mend. */
  function watch(context, id, files) {
    dependents?.add(id, files);
    // In a workspace, Vitest goes by the graph alone. For the browser, it would repeat each update.
    if (hot) return;
    // The server takes each for an import, which must exist.
    for (const file of files) if (!server || fs.existsSync(file)) context.addWatchFile(file);
  }

  /** @type {(context: Context, request: VueRequest, id: string, text: string, ssr: boolean) => import('./types').Transformed} */
  function transformBlock(context, request, id, text, ssr) {
    const component = project.ownerOf(request);
    if (!component) return context.error(`No component has asked for ${id}.`);
    // `vite build --watch` keeps the result for the same text, but the component's id and bindings go into it too.
    if (project.config.build.watch && !server) context.addWatchFile(component.filename);
    if (request.query.type === 'style') return styleModule(context, project, component, request, text);
    const compiled = compileTemplate(project, component, request, text, ssr);
    const included = compiled.dependencies.filter((file) => file !== request.filename);
    watch(context, id, included);
    report(context, compiled, component.compiled.tips);
    return templateModule(compiled, request, text);
  }

  return {
    name: NAME,

    async configResolved(config) {
      if (config.plugins.filter(({ name }) => name === NAME || name === 'vite-plugin-vue2').length > 1) {
        throw new Error(
          'vtc-native/vite takes the place of the other plugin for Vue 2. Remove that one from `plugins`.',
        );
      }
      project = new Project(options, config);
      server = dependents = hot = undefined;
      debug(`vite: compiling components for Vue ${project.vueVersionOf('')}`);
      // Dependencies that `require` Vue then share the app's copy.
      if (!config.resolve.alias.some(({ find }) => find === 'vue')) {
        config.resolve.alias.push({ find: 'vue', replacement: 'vue/dist/vue.runtime.esm.js' });
      }
      if (options.include || exclude) isComponent = (await project.vite).createFilter(include, exclude);
    },

    configureServer(started) {
      server = started;
      dependents = new (require('./dependents').Dependents)(server.watcher);
      const isHot = server.config.server.hmr !== false && !server.config.isProduction;
      hot = isHot ? new (require('./hot-updates').HotUpdates)(project, dependents) : undefined;
    },

    // Vitest's cache knows a module by the text of one file, and would miss an edit of a type or of a block's owner.
    configureVitest(vitest) {
      (vitest.defineCacheKeyGenerator ?? vitest.experimental_defineCacheKeyGenerator)?.(({ id }) =>
        BLOCK_REQUEST.test(id) || isComponent(parseVueRequest(id).filename) ? false : undefined,
      );
    },

    handleHotUpdate: (context) => hot?.modulesFor(context),

    // Vite ignores a `filter` before 6.3, so each handler checks for itself.
    resolveId: {
      filter: OWN_MODULES,
      handler: (id) => (RUNTIME.has(id) || BLOCK_REQUEST.test(id) ? id : undefined),
    },

    load: {
      filter: OWN_MODULES,
      handler(id) {
        const runtime = RUNTIME.get(id);
        if (runtime) return fs.readFileSync(runtime, 'utf8');
        if (!BLOCK_REQUEST.test(id)) return undefined;
        const request = parseVueRequest(id);
        // Vite reads the file of a `src` itself, if it may serve it.
        if (request.query.src) return void (server || this.addWatchFile(request.filename));
        const load = () => {
          const component = project.ownerOf(request);
          return component && loadBlock(project, component, request);
        };
        if (project.ownerOf(request) || !isComponent(request.filename)) return load();
        // A page may link a style before it imports the component.
        return (server ? project.request(server, request.filename) : this.load({ id: request.filename })).then(load);
      },
    },

    transform: {
      // Vite would match a glob against the query too.
      filter: patterns.every((it) => it instanceof RegExp) ? { id: [...patterns, /\?/] } : undefined,
      handler(text, id, { ssr = false } = {}) {
        const request = parseVueRequest(id);
        const { vue, type } = request.query;
        if (vue && (type === 'style' || type === 'template')) return transformBlock(this, request, id, text, ssr);
        if (!isWholeFile(request) || !isComponent(request.filename)) return undefined;
        const component = project.compile(request.filename, text, ssr);
        watch(this, id, component.compiled.dependencies);
        return mainModule(this, project, component, ssr ? undefined : hot?.revisionOf(component));
      },
    },
  };
}

module.exports = { createPlugin };
