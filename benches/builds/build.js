'use strict';

// One build of the app in the working directory, by the tool installed there. Prints its milliseconds, which include
// loading the tool and the compilers.

const { OWN_FILE, PREPROCESSED, importInApp, requireInApp, viteConfig } = require('./in-app');

const LOADER_RUNTIME = /!|^\.\/listToStyles$|^@swc\/helpers|[\\/](vue-loader|vue-style-loader|css-loader|@rspack)[\\/]/;

/** Leaves out what the components import: only the app's own files, and what loaders add, are bundled. */
const externalize = ({ request }, callback) =>
  OWN_FILE.test(request) || LOADER_RUNTIME.test(request) ? callback() : callback(null, `commonjs2 ${request}`);

const webpackOptions = (isNative, rules) => ({
  output: { library: { type: 'commonjs2' } },
  externals: [externalize],
  module: {
    // Imports of what was left out cannot be checked.
    parser: { javascript: { exportsPresence: false } },
    rules: [...rules, { test: PREPROCESSED, type: 'asset/source' }],
  },
  plugins: isNative ? [new (require('../../webpack'))()] : [],
});

async function webpack({ mode, isNative, loaderOptions }) {
  const options = webpackOptions(isNative, [
    { test: /\.vue$/, loader: 'vue-loader', options: loaderOptions },
    { test: /\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { url: false, import: false } }] },
  ]);
  options.plugins.push(new (requireInApp('vue-loader').VueLoaderPlugin)());
  const stats = await new Promise((resolve, reject) =>
    requireInApp('webpack')({ ...options, mode, entry: './main.js', performance: false }, (error, result) =>
      error ? reject(error) : resolve(result),
    ),
  );
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
}

async function rsbuild({ mode, isNative }) {
  const rsbuildConfig = {
    mode,
    logLevel: 'error',
    plugins: [requireInApp('@rsbuild/plugin-vue2').pluginVue2()],
    source: { entry: { main: './main.js' } },
    performance: { printFileSize: false },
    tools: { htmlPlugin: false, cssLoader: { url: false, import: false }, rspack: webpackOptions(isNative, []) },
  };
  await (await requireInApp('@rsbuild/core').createRsbuild({ rsbuildConfig })).build();
}

async function vite({ mode, isNative }) {
  const vue = isNative ? require('../../vite').vue() : requireInApp('@vitejs/plugin-vue2')();
  await (await importInApp('vite')).build(viteConfig(mode, vue));
}

const job = JSON.parse(process.argv[2]);
const start = performance.now();
({ webpack, rsbuild, vite })[job.tool](job).then(() => console.log(performance.now() - start));
