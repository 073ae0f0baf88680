'use strict';

const { createHash } = require('crypto');
const path = require('path');
const { withSlashes } = require('../../base/paths');
const { compileRequest } = require('../../component/compile-component');
const { ComponentSettings } = require('../../component/component-settings');
const { vueVersionOf } = require('../../project/vue');
const { loadVite } = require('./load-vite');
const { srcKey } = require('./requests');

/** @typedef {import('../../../types/compile-component').ComponentOptions} ComponentOptions */
/** @typedef {import('./types').Component} Component */
/** @typedef {{ ssr: boolean, vueVersion: string, base: string | undefined }} Target All that differs between files. */

/** The other languages go through a request, where Vite and other plugins see them. */
const TEMPLATE_LANGS = ['', 'html'];
const IN_BUILD = { scriptLangs: [''], templateLangs: TEMPLATE_LANGS };
const IN_SERVER = { scriptLangs: ['', 'ts'], templateLangs: TEMPLATE_LANGS };
const TEMPLATE_ONLY = { scriptLangs: [] };

/** Copying it is faster than looking the algorithm up again. */
const SHA256 = createHash('sha256');

/** One run of Vite: how it wants components compiled, and those that it has asked for. */
class Project {
  /**
   * @param {import('./types').VuePluginOptions} options
   * @param {import('./types').Config} config
   */
  constructor(options, config) {
    this.options = options;
    this.config = config;
    this.isServed = config.command === 'serve';
    this.hasMaps = options.sourceMap !== false && (this.isServed || Boolean(config.build.sourcemap));
    this.rootPrefix = path.posix.join(config.root, '/');
    /** @type {Map<string, ComponentSettings>} By target. */
    this.settings = new Map();
    /** @type {Map<string, Component>} By file. */
    this.components = new Map();
    /** @type {Map<string, string>} The component that names a file in a `src`, by `ownerKey`. */
    this.owners = new Map();
    /** @type {ReturnType<typeof loadVite> | undefined} */
    this.loadedVite = undefined;
  }

  get vite() {
    return this.loadedVite ?? (this.loadedVite = loadVite(this.config.root));
  }

  /** @type {(filename: string) => string | undefined} */
  pathInRoot(filename) {
    return filename.startsWith(this.rootPrefix) ? filename.slice(this.rootPrefix.length) : undefined;
  }

  /** @type {(filename: string, source: string) => string} The same as in @vitejs/plugin-vue2. */
  scopeIdOf(filename, source) {
    const name = this.pathInRoot(filename) ?? withSlashes(path.relative(this.config.root, filename));
    // That plugin keeps Windows' backslashes in a path that is not ASCII.
    const hash = SHA256.copy().update(/[\x81-\uffff]/.test(name) ? path.normalize(name) : name);
    if (this.config.isProduction) hash.update(source);
    return hash.digest('hex').slice(0, 8);
  }

  /** @type {(filename: string) => string} */
  vueVersionOf(filename) {
    return vueVersionOf(filename, this.config.root);
  }

  /** @type {(filename: string, source: string, ssr: boolean) => Component} */
  compile(filename, source, ssr) {
    const target = this.targetOf(filename, ssr);
    const key = `${ssr} ${target.vueVersion} ${target.base}`;
    let settings = this.settings.get(key);
    if (!settings) this.settings.set(key, (settings = this.settingsFor(target, this.isServed ? IN_SERVER : IN_BUILD)));
    const compiled = compileRequest({ source, filename, id: this.scopeIdOf(filename, source), settings });
    return { filename, source, compiled };
  }

  /**
   * Compiles the template that a component's module left out.
   * @type {(component: Component, ssr: boolean, load?: () => { filename: string, source: string }) => Component['compiled']}
   */
  compileTemplate({ filename, source, compiled }, ssr, load) {
    const settings = this.settingsFor(this.targetOf(filename, ssr), TEMPLATE_ONLY, load);
    return compileRequest({ source, filename, id: compiled.id, settings });
  }

  /** @type {(filename: string, ssr: boolean) => Target} */
  targetOf(filename, ssr) {
    // The server has a URL for each file in the root, which saves the request for an asset's import.
    const name = this.isServed ? this.pathInRoot(filename) : undefined;
    const { server, base } = this.config;
    return {
      ssr,
      vueVersion: this.vueVersionOf(filename),
      base: name && `${server.origin ?? ''}${base}${name.slice(0, Math.max(name.lastIndexOf('/'), 0))}`,
    };
  }

  /** @type {(target: Target, partial: ComponentOptions['partial'], load?: () => { filename: string, source: string }) => ComponentSettings} */
  settingsFor({ ssr, vueVersion, base }, partial, load) {
    const { strict, script, template } = this.options;
    const assets = this.isServed ? { base } : { includeAbsolute: true };
    return new ComponentSettings({
      ssr,
      vueVersion,
      isProduction: this.config.isProduction,
      sourceMap: this.hasMaps,
      strict,
      script,
      template: {
        ...template,
        prettify: false,
        transformAssetUrls: template?.transformAssetUrls ?? true,
        transformAssetUrlsOptions: { ...assets, ...template?.transformAssetUrlsOptions },
        compilerOptions: { whitespace: 'condense', ...template?.compilerOptions },
        load,
      },
      partial,
    });
  }

  /**
   * Takes a component through the server's plugins, as a browser's request does.
   * @type {(server: import('./types').Server, filename: string) => Promise<Component | undefined>}
   */
  async request(server, filename) {
    await server.transformRequest(`/${this.pathInRoot(filename) ?? path.posix.join('@fs', filename)}`);
    return this.components.get(filename);
  }

  /** @type {(file: string, component: Component, block: import('./requests').Block) => void} */
  setOwner(file, component, block) {
    this.owners.set(ownerKey(file, { type: block.type, src: srcKey(component, block) }), component.filename);
  }

  /** @type {(request: import('./types').VueRequest) => Component | undefined} The one that asks for a block. */
  ownerOf({ filename, query }) {
    return this.components.get(query.src ? this.owners.get(ownerKey(filename, query)) ?? '' : filename);
  }
}

/** @type {(file: string, query: import('./types').VueQuery) => string} */
const ownerKey = (file, { type, src }) => `${file}?${type}&${src}`;

module.exports = { Project };
