'use strict';

const { Release, native } = require('../backend/native');
const { givenEntries, own } = require('../base/objects');
const { isBefore } = require('../options/vue-version');
const { Reader } = require('../wire/reader');
const { compilerSfcFor } = require('./project');
const { langFlags } = require('./script-syntax');

/** @typedef {import('../../types/component').ImportBinding} ImportBinding */
/** @typedef {import('../../types/component').SFCDescriptor} Descriptor */
/** @typedef {import('./project').Project} Project */

/**
 * Whether the template or a style now uses an import that `setup()` did not return, so that a hot update must compile
 * the script again.
 * @type {(descriptor: Descriptor, previousImports: Record<string, ImportBinding> | undefined, version: number, project: Project) => boolean}
 */
function usesDroppedImport(descriptor, previousImports, version, project) {
  const [setup, template] = [own(descriptor, 'scriptSetup'), own(descriptor, 'template')];
  const dropped = givenEntries(previousImports ?? {}).flatMap(([name, it]) => (it.isUsedInTemplate ? [] : name));
  if (!setup || dropped.length === 0) return false;
  // The compiler that dropped the imports is the one to say whether it would again.
  if (isBefore(version, Release.V2_7_14)) {
    const { source, filename } = descriptor;
    const compilerSfc = compilerSfcFor(project, filename, '<script setup> before Vue 2.7.14');
    return compilerSfc.parse({ source, filename }).shouldForceReload(previousImports ?? {});
  }
  // With no template, every import is returned.
  if (!template) return true;
  const names = JSON.stringify([dropped, descriptor.cssVars]);
  return new Reader(native.templateUses(template.content, names, version, langFlags(own(setup, 'lang')) ?? 0)).flag();
}

module.exports = { usesDroppedImport };
