'use strict';

// Times whole webpack builds of real components: with the plugin, and with vue-loader alone.
// Usage: node benches/webpack.js [--components 300] [--rounds N]

const { execFileSync } = require('child_process');
const { createHash } = require('crypto');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { parseArgs } = require('util');

const ROOT = path.join(__dirname, '..');

/** Without `--rounds`, each mode gets as many rounds as fit in this time. */
const MILLISECONDS_PER_MODE = 110_000;

const VARIANTS = {
  'vue-loader': {},
  'vue-loader, prettify: false': { loaderOptions: { prettify: false } },
  'vtc-native': { hasPlugin: true },
};

/** Whether a component builds with no preprocessor, and with no other file of its package. */
function isSelfContained({ file, source }) {
  const { compileScript, compileStyle, compileTemplate, parse } = require('vue/compiler-sfc');
  // A computed request makes webpack read a folder of the package.
  if (/require\.context|\b(import|require)\s*\((?!\s*(['"])[^'"]*\2\s*\))/.test(source)) return false;
  try {
    const descriptor = parse({ source, filename: file, sourceMap: false });
    const { template, script, scriptSetup, styles } = descriptor;
    if (!template || [template, script, scriptSetup].some((block) => block?.lang || block?.src)) return false;
    if (styles.some((style) => style.src || style.module)) return false;
    if (script || scriptSetup) {
      require('@babel/parser').parse(compileScript(descriptor, { id: 'id' }).content, { sourceType: 'module' });
    }
    const plainStyles = styles.filter(({ lang = 'css' }) => lang === 'css');
    const results = [
      compileTemplate({ source: template.content, filename: file, prettify: false }),
      ...plainStyles.map(({ content }) => compileStyle({ source: content, filename: file, id: 'id' })),
    ];
    return results.every(({ errors }) => errors.length === 0);
  } catch {
    return false;
  }
}

/** The same `count` components on every run, from all over the corpus. */
function pickComponents(count) {
  const rank = (name) => createHash('sha256').update(name.replaceAll(path.sep, '/')).digest().readUInt32BE();
  const all = require('../__tests__/support/corpus').components();
  const shuffled = all
    .map((component) => ({ ...component, rank: rank(component.name) }))
    .sort((a, b) => a.rank - b.rank);
  const picked = [];
  for (const component of shuffled) {
    if (isSelfContained(component) && picked.push(component) === count) return picked;
  }
  throw new RangeError(`The corpus has only ${picked.length} usable components.`);
}

function writeApp(directory, count) {
  const lines = pickComponents(count).map(({ source }, index) => {
    fs.writeFileSync(path.join(directory, `C${index}.vue`), source);
    return `export { default as C${index} } from './C${index}.vue';\n`;
  });
  fs.writeFileSync(path.join(directory, 'main.js'), lines.join(''));
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(directory, 'node_modules'), 'junction');
}

/** Leaves out what the components import: only the app's own files, and what loaders add, are bundled. */
function externalize({ request }, callback) {
  const isBundled = /^\.\/(main\.js|C\d+\.vue)|!|node_modules[\\/](vue-loader|vue-style-loader|css-loader)[\\/]/;
  const isRuntime = request === './listToStyles';
  return isRuntime || isBundled.test(request) ? callback() : callback(null, `commonjs2 ${request}`);
}

/** One build, in a process of its own. Prints its milliseconds, which include loading webpack and the compilers. */
function build({ directory, mode, variant }) {
  const start = performance.now();
  const { loaderOptions, hasPlugin } = VARIANTS[variant];
  const { VueLoaderPlugin } = require('vue-loader');
  const config = {
    context: directory,
    mode,
    entry: './main.js',
    output: { path: path.join(directory, 'dist'), library: { type: 'commonjs2' } },
    externals: [externalize],
    performance: false,
    module: {
      // Imports of what was left out cannot be checked.
      parser: { javascript: { exportsPresence: false } },
      rules: [
        { test: /\.vue$/, loader: 'vue-loader', options: loaderOptions },
        { test: /\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { url: false, import: false } }] },
        { test: /\.(s[ac]ss|less|styl(us)?|p(ost)?css)$/, type: 'asset/source' },
      ],
    },
    plugins: [...(hasPlugin ? [new (require('../webpack'))()] : []), new VueLoaderPlugin()],
  };
  require('webpack')(config, (error, stats) => {
    const milliseconds = performance.now() - start;
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString('errors-only'));
    console.log(milliseconds);
  });
}

function timeBuild(job) {
  const env = { ...process.env, NODE_ENV: job.mode };
  const args = [__filename, '--build', JSON.stringify(job)];
  return Number(execFileSync(process.execPath, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}

function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function measure(directory, mode, rounds) {
  const names = Object.keys(VARIANTS);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  const bundles = new Set();
  const start = performance.now();
  const fits = (round) => round === 0 || ((performance.now() - start) / round) * (round + 1) < MILLISECONDS_PER_MODE;
  for (let round = 0; rounds ? round < Number(rounds) : fits(round); round++) {
    // Each round starts with another variant, so that a drift in the machine's speed favours none.
    for (const variant of names.map((_, index) => names[(index + round) % names.length])) {
      times[variant].push(timeBuild({ directory, mode, variant }));
      if (mode === 'production') bundles.add(fs.readFileSync(path.join(directory, 'dist/main.js'), 'utf8'));
    }
  }
  if (bundles.size > 1) throw new Error('The production bundles differ.');
  const seconds = (milliseconds) => (milliseconds / 1000).toFixed(2);
  for (const [name, list] of Object.entries(times)) {
    const range = `${seconds(Math.min(...list))}-${seconds(Math.max(...list))}`;
    const ratio = (median(list) / median(times['vtc-native'])).toFixed(2);
    console.log(`| ${mode} | ${name} | ${list.length} | ${seconds(median(list))} | ${range} | ${ratio} |`);
  }
}

function main({ components = '300', rounds }) {
  if (![components, rounds ?? '1'].every((number) => /^[1-9]\d*$/.test(number))) {
    throw new RangeError('--components and --rounds take a positive whole number.');
  }
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-native-bench-')));
  try {
    writeApp(directory, Number(components));
    const versions = ['webpack', 'vue-loader', 'vue'].map(
      (name) => `${name} ${require(`${name}/package.json`).version}`,
    );
    console.log(`${components} components, a fresh process for each build; ${versions.join(', ')}`);
    console.log(`Node ${process.version}, ${os.cpus().length} × ${os.cpus()[0].model}`);
    console.log('No Babel, style preprocessor or cache. Production is minified, and the same in every variant.\n');
    console.log(
      '| Mode | Templates by | Builds | Median (s) | Range (s) | Relative to vtc-native |\n|---|---|--:|--:|--:|--:|',
    );
    for (const mode of ['development', 'production']) measure(directory, mode, rounds);
  } finally {
    fs.rmSync(directory, { recursive: true });
  }
}

const string = { type: 'string' };
const { values } = parseArgs({ options: { components: string, rounds: string, build: string } });
if (values.build) build(JSON.parse(values.build));
else main(values);
