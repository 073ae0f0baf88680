'use strict';

// Finds the file that has the types of an import, as TypeScript does under `moduleResolution: "bundler"`.

const fs = require('fs');
const path = require('path');
const { ResolverFactory } = require('enhanced-resolve');
const { createFilesMatcher, createPathsMatcher, findTsconfig, parseTsconfig } = require('./get-tsconfig');

/** @typedef {import('get-tsconfig').TsConfigResult} Tsconfig */

const HAS_TYPES = /\.([cm]?ts|tsx|vue)$/;

/** It is given the bare file system, so it remembers nothing. */
const modules = ResolverFactory.createResolver({
  fileSystem: /** @type {import('enhanced-resolve').FileSystem} */ (/** @type {unknown} */ (fs)),
  useSyncFileSystemCalls: true,
  extensions: ['.ts', '.tsx', '.d.ts', '.mts', '.d.mts', '.cts', '.d.cts'],
  extensionAlias: {
    '.js': ['.ts', '.tsx', '.d.ts', '.js'],
    '.jsx': ['.tsx', '.d.ts'],
    '.mjs': ['.mts', '.d.mts', '.mjs'],
    '.cjs': ['.cts', '.d.cts', '.cjs'],
    '.vue': ['.vue', '.vue.d.ts', '.d.vue.ts'],
  },
  conditionNames: ['types', 'import', 'require'],
  mainFields: ['types', 'typings', 'main'],
});

class TypeResolver {
  constructor() {
    /** @type {Set<string>} */
    this.read = new Set();
    /** @type {Set<string>} */
    this.missing = new Set();
    /** @type {Map<string, Tsconfig[]>} Each tsconfig.json, with those that it refers to. */
    this.projects = new Map();
  }

  /** @type {(importer: string, specifier: string) => string | undefined} */
  resolve(importer, specifier) {
    const isPath = /^\.\.?($|\/)/.test(specifier) || path.isAbsolute(specifier);
    const inTypes = `@types/${specifier.replace(/^@([^/]+)\//, '$1__')}`;
    const requests = isPath ? [specifier] : [...this.aliased(importer, specifier), specifier, inTypes];
    /** @type {Set<string>} */
    const missingDependencies = new Set();
    for (const request of requests) {
      const file = this.typesOf(path.dirname(importer), request, missingDependencies);
      if (file) return file;
    }
    missingDependencies.forEach((file) => HAS_TYPES.test(file) && this.missing.add(file));
    return undefined;
  }

  /** @type {(folder: string, request: string, missingDependencies: Set<string>) => string | undefined} */
  typesOf(folder, request, missingDependencies) {
    /** @type {import('enhanced-resolve').ResolveRequest | undefined} */
    let found;
    modules.resolve({}, folder, request, { missingDependencies }, (_error, _file, result) => (found = result));
    if (!found?.path) return undefined;
    // A package may name only its code, and have the types beside it.
    const file = found.path.replace(/\.([cm]?)js$/, '.d.$1ts');
    if (!HAS_TYPES.test(file) || !fs.existsSync(file)) return undefined;
    const isPackage = !request.startsWith('.') && !path.isAbsolute(request);
    if (isPackage && found.descriptionFilePath) this.read.add(found.descriptionFilePath);
    this.read.add(file);
    return file;
  }

  /**
   * What `paths` and `baseUrl` make of a specifier. The projects that include the importer come first.
   * @type {(importer: string, specifier: string) => string[]}
   */
  aliased(importer, specifier) {
    const nearest = importer.split(path.sep).includes('node_modules')
      ? undefined
      : findTsconfig(path.dirname(importer));
    if (!nearest) return [];
    const projects = this.projects.get(nearest) ?? this.readProjects(path.resolve(nearest), new Set());
    this.projects.set(nearest, projects);
    // The matcher knows only TypeScript's own extensions.
    const including = projects.filter((it) => createFilesMatcher(it)(importer.replace(/\.vue$/, '.ts')));
    return [...new Set([...including, ...projects])].flatMap((it) => createPathsMatcher(it)?.(specifier) ?? []);
  }

  /** @type {(file: string, seen: Set<string>) => Tsconfig[]} */
  readProjects(file, seen) {
    if (seen.has(file) || !fs.existsSync(file)) return [];
    seen.add(file);
    const config = this.readTsconfig(file);
    const referred = (config.references ?? []).map((it) => path.resolve(path.dirname(file), it.path));
    const files = referred.map((it) => (it.endsWith('.json') ? it : path.join(it, 'tsconfig.json')));
    return [{ path: file, config }, ...files.flatMap((it) => this.readProjects(it, seen))];
  }

  /** @param {string} file */
  readTsconfig(file) {
    // Only the keys of its cache tell which files get-tsconfig read for `extends`.
    /** @type {Map<string, string>} */
    const cache = new Map();
    try {
      return parseTsconfig(file, cache);
    } finally {
      for (const key of cache.keys()) {
        const read = /^readFileSync:(.*):utf8$/.exec(key);
        if (read) this.read.add(path.resolve(read[1]));
      }
    }
  }
}

module.exports = { TypeResolver };
