'use strict';

/** napi-rs's name for the build that runs here. */
function platformName() {
  const name = `${process.platform}-${process.arch}`;
  if (process.platform === 'win32') return `${name}-msvc`;
  if (process.platform !== 'linux') return name;
  // Trying both would not do: under Alpine's libc6-compat, a glibc binary loads and then misbehaves.
  const { MUSL, familySync } = require('detect-libc');
  return `${name}-${familySync() === MUSL ? 'musl' : 'gnu'}`;
}

/**
 * Loads a build made from source, or else the platform's package. Throws the reason if neither loads.
 * @returns {import('./load').Loaded}
 */
function loadAddon() {
  const name = platformName();
  const dependency = `@vtc-native/addon-${name}`;
  const failures = [];
  for (const request of [`../vtc-native.${name}.node`, dependency]) {
    try {
      return { native: require(request), file: require.resolve(request) };
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code !== 'MODULE_NOT_FOUND') failures.push(`${request}: ${message}`);
    }
  }
  throw new Error(failures.join('; ') || `the optional dependency ${dependency} is not installed`);
}

module.exports = { loadAddon };
