'use strict';

const { debug } = require('../../lib/base/debug');
const { Project } = require('./support/project');

describe('import forms', () => {
  let project;
  beforeAll(() => (project = new Project('2.7.16')));
  afterAll(() => project.remove());

  test('every form gives the same value', () => {
    project.write(
      'forms.mjs',
      `import { createRequire } from 'node:module';
      import Plugin, { VtcNativePlugin } from 'vtc-native/webpack';
      import compiler, * as namespace from 'vtc-native/vite';
      import { vue } from 'vtc-native/vite';
      import transformer, { getCacheKey, process as transform } from 'vtc-native/jest';
      const require = createRequire(import.meta.url);
      const required = require('vtc-native/webpack');
      console.log(JSON.stringify({
        webpack: [...new Set([Plugin, VtcNativePlugin, required, required.VtcNativePlugin, required.default])]
          .map(({ name }) => name),
        vite: Object.keys(require('vtc-native/vite')).filter((name) => namespace[name] === compiler[name]),
        plugin: vue === require('vtc-native/vite').vue,
        jest: [getCacheKey === transformer.getCacheKey, transform === transformer.process],
      }));`,
    );
    expect(JSON.parse(project.succeed(['forms.mjs']).stdout)).toEqual({
      webpack: ['VtcNativePlugin'],
      vite: Object.keys(require('vue/compiler-sfc')).sort(),
      plugin: true,
      jest: [true, true],
    });
  });

  test('the types fit the tools', () => {
    const imports = {
      mts: `import Plugin, { VtcNativePlugin } from 'vtc-native/webpack';
        import compiler, * as namespace from 'vtc-native/vite';`,
      cts: `import Plugin = require('vtc-native/webpack');
        import { VtcNativePlugin } from 'vtc-native/webpack';
        import compiler = require('vtc-native/vite');
        import * as namespace from 'vtc-native/vite';`,
    };
    const uses = `
      import type { Configuration } from 'webpack';
      import type { Options } from '@vitejs/plugin-vue2' with { 'resolution-mode': 'import' };
      import type { UserConfig } from 'vite' with { 'resolution-mode': 'import' };
      import { vue } from 'vtc-native/vite';
      import { getCacheKey } from 'vtc-native/jest';
      export const viteConfig: UserConfig = { plugins: [vue(), vue(null! as Options), vue({ strict: true })] };
      export const config: Configuration = { plugins: [new Plugin(), new VtcNativePlugin()] };
      export const options: Options[] = [{ compiler }, { compiler: namespace }];
      export const key: string = getCacheKey('', 'A.vue', { config: { rootDir: '.' } });`;
    for (const [extension, lines] of Object.entries(imports)) project.write(`config.${extension}`, lines + uses);
    const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'node16', '--types', 'node'];
    const run = project.node([require.resolve('typescript/bin/tsc'), ...flags, 'config.mts', 'config.cts']);
    expect(run).toMatchObject({ status: 0, stdout: '' });
  });
});

describe('DEBUG', () => {
  afterEach(() => jest.restoreAllMocks());

  test.each([
    ['vtc-native', true],
    ['*', true],
    ['vtc-*', true],
    ['babel, vtc-native vite:*', true],
    ['*,-babel', true],
    [undefined, false],
    ['', false],
    ['vtc', false],
    ['vtc.native', false],
    ['vite:*,(', false],
    ['*,-vtc-native', false],
    ['-vtc*,vtc-native', false],
  ])('%p prints: %p', (DEBUG, prints) => {
    jest.replaceProperty(process, 'env', { DEBUG });
    const write = jest.spyOn(process.stderr, 'write').mockImplementation(() => true);
    debug('hello');
    expect(write.mock.calls).toEqual(prints ? [['vtc-native hello\n']] : []);
  });
});
