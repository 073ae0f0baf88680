'use strict';

// For a process whose working directory is the app.

const { createRequire } = require('module');
const path = require('path');
const { pathToFileURL } = require('url');

const requireInApp = createRequire(path.resolve('main.js'));
const importInApp = (name) => import(pathToFileURL(requireInApp.resolve(name)));

const PREPROCESSED = /\.(s[ac]ss|less|styl(us)?|p(ost)?css)$/;
const CUSTOM_BLOCK = /\?vue&type=(?!script|style|template)/;
const OWN_FILE = /(^|[\\/])(main\.js|C\d+\.vue)(\?|$)/;

/** Leaves out what the components import. The server resolves every import, so there it is an empty module. */
const leaveOut = (isServed) => ({
  name: 'leave-out',
  enforce: 'pre',
  resolveId(id) {
    const needsTool = PREPROCESSED.test(id) || CUSTOM_BLOCK.test(id);
    if (!needsTool && (OWN_FILE.test(id) || id.startsWith('\0'))) return null;
    return isServed ? '\0left-out' : { id: needsTool ? 'block' : id, external: true };
  },
  ...(isServed && { load: (id) => (id === '\0left-out' ? '' : null) }),
});

const viteConfig = (mode, vue) => ({
  mode,
  configFile: false,
  logLevel: 'error',
  plugins: [leaveOut(mode === 'development'), vue],
  build: { rollupOptions: { input: 'main.js', preserveEntrySignatures: 'strict' }, reportCompressedSize: false },
  server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
  optimizeDeps: { noDiscovery: true },
});

module.exports = { OWN_FILE, PREPROCESSED, importInApp, requireInApp, viteConfig };
