'use strict';

const path = require('path');
const { watchForProblems } = require('./caches');

const WORKER_LOADER = path.join(__dirname, 'worker-loader.js');

/**
 * Each job for vue-loader takes the adapter along, since a worker may have started before any plugin was applied.
 * @param {{ pitch: import('./tool-types').Pitch }} threadLoader
 * @param {() => import('../shared/options').AdapterOptions} currentOptions
 */
function wrapThreadLoader(threadLoader, currentOptions) {
  const { pitch: sendToWorker } = threadLoader;
  threadLoader.pitch = function (request, ...rest) {
    if (!request.includes('vue-loader')) return sendToWorker.call(this, request, ...rest);
    // Hooks among the compiler's options cannot reach a worker. vue-loader means to keep templates here too, but misses
    // Windows paths and nested rules.
    if (/^\?vue&type=template\b/.test(this.resourceQuery)) return undefined;
    watchForProblems(this);
    const next = this.loaderIndex + 1;
    this.loaders.splice(next, 0, { path: WORKER_LOADER, options: currentOptions() });
    try {
      return sendToWorker.call(this, request, ...rest);
    } finally {
      this.loaders.splice(next, 1);
    }
  };
}

module.exports = { wrapThreadLoader };
