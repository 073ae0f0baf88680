'use strict';

// Prints what webpack and @vue/vue2-jest make of App.vue. With --adapters, webpack has our plugin.

process.env.NODE_ENV = 'production';
const fs = require('fs');
const { VueLoaderPlugin } = require('vue-loader');
const webpack = require('webpack');

const hasAdapters = process.argv.includes('--adapters');
const file = require.resolve('./App.vue');

const config = { rootDir: __dirname, cwd: __dirname, globals: {} };
const transformed = require('@vue/vue2-jest').process(fs.readFileSync(file, 'utf8'), file, { config });

webpack(
  {
    mode: 'production',
    entry: file,
    externals: /[\\/]runtime[\\/]/,
    output: { library: { type: 'commonjs2' } },
    module: {
      rules: [
        { test: /\.vue$/, loader: 'vue-loader' },
        { test: /\.css$/, loader: 'css-loader' },
        { test: /\.svg$/, type: 'asset/inline' },
      ],
    },
    optimization: { minimize: false },
    plugins: [...(hasAdapters ? [new (require('vtc-native/webpack'))()] : []), new VueLoaderPlugin()],
  },
  (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString('errors-only'));
    // Each package manager puts the loaders elsewhere, so the bundle itself is not compared.
    const { modules } = stats.toJson({
      all: false,
      modules: true,
      source: true,
      orphanModules: true,
      modulesSpace: Infinity,
    });
    const blocks = modules.filter(({ name, source }) => source && /type=(template|style)/.test(name));
    const lines = blocks
      .flatMap(({ source }) => source.split('\n'))
      .filter((line) => !/^(import|export \*|export \{)/.test(line));
    console.log(JSON.stringify({ webpack: lines.join('\n'), jest: transformed.code }));
  },
);
