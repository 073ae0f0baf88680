'use strict';

const { Flag, Release } = require('../backend/native');
const { typeError } = require('../base/objects');
const { vueVersionOf } = require('../project/vue');
const { LATEST, isSupported, numbersOf } = require('../project/releases');

const RELEASES = Object.entries(Release).map(([name, flags]) => {
  const [, minor, patch = 0] = name.split('_').map(Number);
  return { minor, patch, flags };
});

/** @param {unknown} version */
function flagsOfVersion(version) {
  const numbers = numbersOf(version);
  if (!numbers) throw typeError('The option "vueVersion"', 'a version such as "2.6.14"', version);
  if (!isSupported(version)) {
    throw new RangeError(
      `vtc-native compiles for Vue 2.6.10 to ${LATEST}, not for Vue ${version}. ` +
        'Install a Vue in that range, or correct the option "vueVersion".',
    );
  }
  const [, minor, patch] = numbers;
  const reached = RELEASES.filter((first) => minor > first.minor || (minor === first.minor && patch >= first.patch));
  return Math.min(...reached.map((first) => first.flags));
}

/**
 * Whether `flags` are for a Vue older than one of `Release`.
 * @type {(flags: number, release: number) => boolean}
 */
const isBefore = (flags, release) => (flags & Flag.VERSION) > release;

/** @type {{ version: unknown, flags: number }} One project asks for the same version each time. */
let last = { version: LATEST, flags: 0 };

/**
 * @param {unknown} option The caller's `vueVersion`.
 * @param {unknown} [filename] The component's, which tells the project if there is no option.
 */
function versionFlags(option, filename) {
  const version = option ?? vueVersionOf(filename);
  if (version !== last.version) last = { version, flags: flagsOfVersion(version) };
  return last.flags;
}

module.exports = { isBefore, versionFlags };
