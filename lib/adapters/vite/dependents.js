'use strict';

const path = require('path');
const { parseVueRequest } = require('./requests');

/**
 * Passes an edit of an imported type, or of what Pug includes, on to the modules that were compiled from it, for the
 * server and Vitest alike. Vite's graph would not do: it learns nothing from a module that fails, and does not compile
 * one again for a file that it also imports.
 */
class Dependents {
  /** @param {import('./types').Server['watcher']} watcher */
  constructor(watcher) {
    this.watcher = watcher;
    /** @type {Map<string, Set<string>>} The ids of modules, by the file that they depend on. */
    this.ids = new Map();
    /** @type {Set<string>} The ids of those that have not been compiled since it changed. */
    this.outdated = new Set();
    for (const event of ['add', 'change', 'unlink']) watcher.on(event, (file) => this.passOn(path.normalize(file)));
  }

  /** @type {(id: string, files: string[]) => void} */
  add(id, files) {
    this.outdated.delete(id);
    for (const file of files.map((it) => path.normalize(it))) {
      if (!this.ids.has(file)) this.watcher.add(file);
      this.ids.set(file, (this.ids.get(file) ?? new Set()).add(id));
    }
  }

  /** @param {string} file */
  passOn(file) {
    const ids = this.ids.get(file) ?? [];
    // Each is added again when it is compiled. So a circle of them ends, and one that no longer depends is dropped.
    this.ids.delete(file);
    for (const id of ids) {
      this.outdated.add(id);
      this.watcher.emit('change', path.normalize(parseVueRequest(id).filename));
    }
  }
}

module.exports = { Dependents };
