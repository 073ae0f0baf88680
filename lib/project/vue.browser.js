'use strict';

const { LATEST, isSupported } = require('./releases');

/** A page has no packages to look at, only the global that Vue's script tag leaves. */
function vueVersionOf() {
  const version = /** @type {{ Vue?: { version?: unknown } }} */ (globalThis).Vue?.version;
  return typeof version === 'string' && isSupported(version) ? version : LATEST;
}

module.exports = { vueVersionOf };
