'use strict';

// Transforms the corpus as Jest does from a cold cache: a key and a module for each component, in a new process.
// Usage: node benches/jest.js [--rounds N] [--limit N] [--also path/to/another/transformer.js]

const fs = require('fs');
const os = require('os');
const path = require('path');
const { parseArgs } = require('util');
const { components } = require('../__tests__/support/corpus');
const { inNewProcess, machine, median, printTable } = require('./support');

const ROOT = path.join(__dirname, '..');
const STOCK = '@vue/vue2-jest';

/** Runs in its own process. Babel's share is the time inside babel-jest, whichever transformer calls it. */
function transformAll(transformerName, rootDir, names) {
  const [fs, path] = [require('fs'), require('path')];
  const cacheDirectory = fs.mkdtempSync(path.join(rootDir, 'cache-'));
  const config = { rootDir, cwd: rootDir, cacheDirectory, moduleNameMapper: [], globals: {} };
  const sources = names.map((name) => fs.readFileSync(path.join(rootDir, name), 'utf8'));
  console.error = console.warn = () => {};
  process.chdir(rootDir);

  let babel = 0;
  const timed =
    (run) =>
    (...args) => {
      const start = performance.now();
      try {
        return run(...args);
      } finally {
        babel += performance.now() - start;
      }
    };
  const start = performance.now();
  const babelJest = timed(require)('babel-jest').default;
  const { createTransformer } = babelJest;
  babelJest.createTransformer = (options) => {
    const made = createTransformer(options);
    return { process: timed(made.process), getCacheKey: timed(made.getCacheKey) };
  };

  const transformer = require(transformerName);
  const done = names.filter((name, index) => {
    const args = [sources[index], path.join(rootDir, name), { config, configString: '', instrument: false }];
    try {
      transformer.getCacheKey(...args);
      return transformer.process(...args);
    } catch {
      return false;
    }
  });
  return { total: performance.now() - start, babel, done };
}

/** The corpus, away from its packages' settings and beside this checkout's tools. */
function createProject(limit) {
  const rootDir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-native-')));
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(rootDir, 'node_modules'), 'junction');
  const babel = { presets: [['@babel/preset-env', { targets: { node: 'current' } }]] };
  fs.writeFileSync(path.join(rootDir, 'babel.config.json'), JSON.stringify(babel));
  const compilerOptions = { target: 'es2020', experimentalDecorators: true, sourceMap: true };
  fs.writeFileSync(path.join(rootDir, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const all = components();
  const chosen = all.filter((_, index) => index % Math.ceil(all.length / Math.min(limit, all.length)) === 0);
  chosen.forEach(({ source }, index) => fs.writeFileSync(path.join(rootDir, `C${index}.vue`), source));
  return { rootDir, names: chosen.map((_, index) => `C${index}.vue`) };
}

const { values } = parseArgs({
  options: { rounds: { type: 'string' }, limit: { type: 'string' }, also: { type: 'string' } },
});
const transformers = {
  [STOCK]: STOCK,
  ...(values.also && { [values.also]: path.resolve(values.also) }),
  'vtc-native/jest': path.join(ROOT, 'jest.js'),
};
const { rootDir, names } = createProject(Number(values.limit ?? Infinity));
const run = (transformer, files) =>
  inNewProcess(transformAll, [transformer, rootDir, files], { env: { ...process.env, NODE_ENV: 'test' } });

try {
  // Some components need a file or a Babel plugin that is not here. All are timed on those that all can transform.
  const shared = Object.values(transformers).reduce((left, transformer) => {
    const { done } = run(transformer, left);
    console.log(`${transformer} transforms ${done.length} of ${left.length} components.`);
    return done;
  }, names);
  const rounds = Array.from({ length: Number(values.rounds ?? 3) }, () =>
    Object.values(transformers).map((transformer) => run(transformer, shared)),
  );
  const medianOf = (column, pick) => median(rounds.map((round) => pick(round[column])));
  console.log(`\n${shared.length} components from a cold cache. ${machine()}\n`);
  printTable(
    Object.keys(transformers).map((name, column) => ({
      Transformer: name,
      'Total, ms': medianOf(column, (it) => it.total).toFixed(0),
      'Babel, ms': medianOf(column, (it) => it.babel).toFixed(0),
      'The rest, ms': medianOf(column, (it) => it.total - it.babel).toFixed(0),
      "Babel's share": `${(100 * medianOf(column, (it) => it.babel / it.total)).toFixed(0)}%`,
      'Speed-up': `${(medianOf(0, (it) => it.total) / medianOf(column, (it) => it.total)).toFixed(2)}×`,
    })),
  );
} finally {
  fs.rmSync(rootDir, { recursive: true });
}
