'use strict';

// Our plugin against @vitejs/plugin-vue2, or on Vite 8 against its fork.

const fs = require('fs');
const { writeApp } = require('../../benches/builds/app');
const { useApp } = require('./support/app');

/** By default, some components whose styles need no preprocessor. */
const SAMPLE = process.env.WHOLE_CORPUS ? [Infinity] : [15, ({ source }) => /<style(?![^>]*lang)/.test(source)];

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, it]) => [key, change(it)]));

describe.each(['4', '6', '8'])('Vite %s', (version) => {
  const on = useApp(`vite-${version}`);

  function compare(script, command) {
    const env = { NODE_ENV: command === 'serve' ? 'development' : 'production' };
    const runs = ['ours', 'stock'].map((who) => on.app.succeed([on.app.path(script), who, command], { env }));
    expect(runs.map(({ calls }) => calls.some(({ call }) => call === 'load compiler-sfc'))).toEqual([false, true]);
    return runs.map(({ stdout }) => JSON.parse(stdout));
  }

  test.each(['build', 'serve'])('an app with every feature gives the same requests, CSS and HTML in %s', (command) => {
    expect(on.app.versionOf('vite').split('.')[0]).toBe(version);
    const [ours, stock] = compare('vite-app/run.mjs', command);
    expect(ours.requests).toEqual(stock.requests);
    const withoutCode = ({ outputs }) => mapValues(outputs, (output) => ({ ...output, code: undefined }));
    expect(withoutCode(ours)).toEqual(withoutCode(stock));

    for (const [name, { html, css, code, values }] of Object.entries(ours.outputs)) {
      expect(html).toMatchObject({
        Automatic: expect.stringContaining('<b>found by name</b><b>found by name</b>'),
        Blocks: expect.stringMatching(/Hello from a block.+A note.+A note in a file/s),
        Decorated: expect.stringMatching(/class="_title_\w+">A CLASS true/),
        Functional: expect.stringMatching(/class="_plain_\w+ _dark_\w+"/),
        SetupExternal: expect.stringContaining('bindings in a file'),
      });
      expect(values).toEqual({ LIMIT: 3, origin: 'from three files', raw: expect.stringMatching(/^<template>/) });
      if (name !== 'server') expect(css).toMatch(/p\[data-v-\w{8}\]\s*\{\s*color:\s*var\(--/);
      if (command === 'serve') continue;
      expect(code).not.toContain('Nobody uses this');
      expect(code.includes('_ssrNode(')).toBe(name === 'server');
      expect(code.length).toBeLessThanOrEqual(stock.outputs[name].code.length);
    }
  });

  test('the corpus gives the same CSS and HTML, in a bundle that is no larger', () => {
    fs.mkdirSync(on.app.path('corpus'));
    const count = writeApp(on.app.path('corpus'), ...SAMPLE);
    const [ours, stock] = compare('vite-corpus.mjs', 'build');
    expect(ours.css).toBe(stock.css);
    expect(ours.rendered).toEqual(stock.rendered);
    expect(ours.size).toBeLessThanOrEqual(stock.size);
    expect(ours.css).toContain('[data-v-');
    const renderedCount = ours.rendered.filter((it) => it.startsWith('<')).length;
    expect(renderedCount).toBeGreaterThan(count / 3);
    if (process.env.WHOLE_CORPUS) console.log({ version, count, renderedCount, sizes: [ours.size, stock.size] });
  });
});
