'use strict';

// Preloaded into a tool and its workers. Logs each call that reaches the addon, and each load of what it replaces.

const fs = require('fs');
const Module = require('module');

const log = (event) => fs.appendFileSync(process.env.SPY_LOG, `${JSON.stringify({ ...event, pid: process.pid })}\n`);

const { dlopen } = process;
process.dlopen = (module, filename, ...rest) => {
  dlopen.call(process, module, filename, ...rest);
  if (!/vtc-native\.[^/\\]+\.node$/.test(filename)) return;
  const addon = module.exports;
  const { Flag } = JSON.parse(addon.schema());
  module.exports = {
    ...addon,
    compile(source, flags, ...others) {
      log({ call: flags & Flag.MODULE ? 'compileTemplate' : 'compile', source, isServer: !!(flags & Flag.SERVER) });
      return addon.compile(source, flags, ...others);
    },
  };
  for (const call of ['parseComponent', 'compileScriptSetup']) {
    module.exports[call] = (source, ...others) => {
      log({ call, source });
      return addon[call](source, ...others);
    };
  }
};

const { load } = Module.prototype;
Module.prototype.load = function (filename) {
  if (/[/\\]vue-template-compiler[^/\\]*[/\\]build\.js$/.test(filename)) log({ call: 'load upstream' });
  if (/[/\\]prettier[/\\]index\.js$/.test(filename)) log({ call: 'load prettier' });
  if (/[/\\]compiler-sfc[/\\]dist[/\\]compiler-sfc\.js$/.test(filename)) log({ call: 'load compiler-sfc' });
  return load.call(this, filename);
};
