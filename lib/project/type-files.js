'use strict';

// Reads the files that a component's types are imported from, for `src/protocol/type_files.rs`.

const fs = require('fs');
const path = require('path');

/** One for each compilation, so that the next one sees every edit. */
class TypeFiles {
  /** @param {string} component Its path. */
  constructor(component) {
    /** @type {import('./type-resolver').TypeResolver | undefined} */
    this.resolver = undefined;
    /** @type {(request: string) => string} */
    this.load = (request) => {
      const [importer, specifier] = request.split('\0');
      try {
        this.resolver = this.resolver ?? new (require('./type-resolver').TypeResolver)();
        const file = this.resolver.resolve(importer || path.resolve(component), specifier);
        if (file) return `${file}\0${fs.readFileSync(file, 'utf8')}`;
        return `\0no file of types was found for '${specifier}'${importer && `, which ${importer} imports`}`;
      } catch (error) {
        return `\0'${specifier}' could not be read: ${
          error instanceof Object && 'message' in error ? error.message : error
        }`;
      }
    };
  }

  get wereAsked() {
    return this.resolver !== undefined;
  }

  /** The files that were read: those of types, and those that say where they are. */
  get deps() {
    return this.resolver ? [...this.resolver.read] : [];
  }

  /** Where an import that was not found was looked for. */
  get missing() {
    return this.resolver ? [...this.resolver.missing] : [];
  }
}

module.exports = { TypeFiles };
