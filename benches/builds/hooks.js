'use strict';

// Takes the app in the working directory through Vite once, and prints the milliseconds in the hooks of its plugin for
// Vue: ours, or Vue's with our compiler. Loading the plugin and the compiler counts too.

const { importInApp, requireInApp, viteConfig } = require('./in-app');

let milliseconds = 0;

function timed(run) {
  const start = performance.now();
  try {
    return run();
  } finally {
    milliseconds += performance.now() - start;
  }
}

/** One hook runs at a time, so that one which awaits is not charged for the work of the others. */
let queue = Promise.resolve();

/**
 * For this app, neither plugin waits for anything but its own promises. So a hook that starts in a task of its own has
 * the thread to itself until it has settled.
 */
const timedAlone = (handler) =>
  function (...args) {
    const run = async () => {
      await new Promise(setImmediate);
      const start = performance.now();
      const result = await handler.apply(this, args);
      milliseconds += performance.now() - start;
      return result;
    };
    return (queue = queue.then(run));
  };

function withClock(plugin) {
  for (const [name, hook] of Object.entries(plugin)) {
    if (typeof hook === 'function') plugin[name] = timedAlone(hook);
    else if (hook?.handler) hook.handler = timedAlone(hook.handler);
  }
  return plugin;
}

/** Asks for every module, as a browser does. */
async function serve({ createServer }, config) {
  const server = await createServer(config);
  const urls = new Set(['/main.js']);
  for (const url of urls) {
    await server.transformRequest(url);
    for (const imported of (await server.moduleGraph.getModuleByUrl(url)).importedModules) {
      if (imported.file?.endsWith('.vue')) urls.add(imported.url);
    }
  }
  await server.close();
}

async function main({ mode, isNative, compiler }) {
  const vite = await importInApp('vite');
  const plugin = timed(() => {
    const ours = require(`${(!isNative && compiler) || '../..'}/vite`);
    return isNative ? ours.vue() : requireInApp('@vitejs/plugin-vue2')({ compiler: ours });
  });
  const config = viteConfig(mode, withClock(plugin));
  await (mode === 'production' ? vite.build(config) : serve(vite, config));
  console.log(milliseconds);
}

main(JSON.parse(process.argv[2]));
