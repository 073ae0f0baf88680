'use strict';

const { native } = require('../backend/native');
const { givenEntries, own } = require('../base/objects');
const { Reader } = require('../wire/reader');
const { langFlags } = require('./script-syntax');

/** @typedef {import('../base/objects').Bag} Bag */

/**
 * Whether the template now uses an import that `setup()` did not return, so that a hot update must compile the script
 * again.
 * @type {(descriptor: Bag, previousImports: Bag | undefined, version: number) => boolean}
 */
function usesDroppedImport(descriptor, previousImports, version) {
  const [setup, template] = [own(descriptor, 'scriptSetup'), own(descriptor, 'template')];
  const dropped = givenEntries(previousImports ?? {}).flatMap(([name, it]) => (it.isUsedInTemplate ? [] : name));
  if (!setup || dropped.length === 0) return false;
  // With no template, every import is returned.
  if (!template) return true;
  const flags = langFlags(own(setup, 'lang')) ?? 0;
  return new Reader(native.templateUses(template.content, JSON.stringify(dropped), version, flags)).flag();
}

module.exports = { usesDroppedImport };
