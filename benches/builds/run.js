'use strict';

// Times whole builds of real components, with and without the adapter. For Vite, it also times the hooks of our plugin
// beside those of Vue's plugin with our compiler.
// Options: --tool webpack|rsbuild|vite, --mode development|production, --components 300|all, --rounds 5, --profile
// With --compiler <folder>, Vue's plugin gets the compiler of another checkout while its hooks are timed.

const { execFileSync } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { isDeepStrictEqual, parseArgs } = require('util');
const { ROOT, readFolder } = require('../../__tests__/integration/support/project');
const { toolchain } = require('../../__tests__/tools/support/toolchains');
const { machine, median, printTable } = require('../support');
const { writeApp } = require('./app');
const { shares } = require('./profile');

const TOOLS = {
  webpack: { install: () => ROOT, packages: ['webpack', 'vue-loader'] },
  rsbuild: { install: () => toolchain('rsbuild'), packages: ['@rsbuild/core'] },
  vite: { install: () => toolchain('vite-8'), packages: ['vite'] },
};

const CASES = [
  { tool: 'webpack', mode: 'development' },
  { tool: 'webpack', mode: 'development', loaderOptions: { prettify: false } },
  { tool: 'webpack', mode: 'production' },
  { tool: 'rsbuild', mode: 'development' },
  { tool: 'rsbuild', mode: 'production' },
  { tool: 'vite', mode: 'production' },
];

const HOOK_CASES = [
  { tool: 'vite', mode: 'production', script: 'hooks.js' },
  { tool: 'vite', mode: 'development', script: 'hooks.js' },
];

/** Seconds, in a process of its own. */
function build(directory, job, flags = []) {
  fs.rmSync(path.join(directory, 'dist'), { recursive: true, force: true });
  const args = [...flags, path.join(__dirname, job.script ?? 'build.js'), JSON.stringify(job)];
  const options = { cwd: directory, env: { ...process.env, NODE_ENV: job.mode }, stdio: ['ignore', 'pipe', 'inherit'] };
  return Number(execFileSync(process.execPath, args, options)) / 1000;
}

function spread(numbers) {
  const [middle, least, most] = [median(numbers), Math.min(...numbers), Math.max(...numbers)].map((n) => n.toFixed(2));
  return `${middle} (${least}–${most})`;
}

/** The seconds of each round, without `isNative` and with it. */
function race(directory, job, rounds) {
  const [stock, ours] = [[], []];
  let first;
  for (let round = 0; round < rounds; round++) {
    // They take turns to start, so that a drift in the machine's speed favours neither.
    for (const isNative of round % 2 ? [true, false] : [false, true]) {
      (isNative ? ours : stock).push(build(directory, { ...job, isNative }));
      if (job.mode !== 'production') continue;
      // Under Vite, the code that joins a component's blocks is ours.
      const isCompared = ([name]) => job.tool !== 'vite' || name.endsWith('.css');
      const files = Object.entries(readFolder(path.join(directory, 'dist'))).filter(isCompared);
      if (!isDeepStrictEqual(files, (first ??= files))) throw new Error(`The bundles of ${job.tool} differ.`);
    }
  }
  return [stock, ours];
}

function measure(directory, job, rounds) {
  const [stock, ours] = race(directory, job, rounds);
  const ratios = stock.map((seconds, round) => seconds / ours[round]);
  return [{ 'Stock, s': spread(stock), 'vtc-native, s': spread(ours), 'Times as fast': spread(ratios) }];
}

function measureHooks(directory, job, rounds) {
  const [theirs, ours] = race(directory, job, rounds).map((all) => all.map((seconds) => seconds * 1000));
  return {
    'In the hooks': job.mode === 'production' ? 'vite build' : "Vite's development server",
    "Vue's plugin with our compiler, ms": spread(theirs),
    'Our plugin, ms': spread(ours),
    Share: spread(ours.map((time, round) => time / theirs[round])),
  };
}

const profile = (directory, job) =>
  [false, true].map((isNative) => {
    build(directory, { ...job, isNative }, ['--cpu-prof', '--cpu-prof-name', 'build.cpuprofile']);
    const recorded = JSON.parse(fs.readFileSync(path.join(directory, 'build.cpuprofile'), 'utf8'));
    return { With: isNative ? 'vtc-native' : 'stock', ...shares(recorded) };
  });

/** Gives the app the tool's packages, and returns their versions. */
function useTool(directory, tool) {
  const packages = path.join(directory, 'node_modules');
  fs.rmSync(packages, { force: true });
  fs.symlinkSync(path.join(TOOLS[tool].install(), 'node_modules'), packages, 'junction');
  const versionOf = (name) => JSON.parse(fs.readFileSync(path.join(packages, name, 'package.json'), 'utf8')).version;
  return [...TOOLS[tool].packages, 'vue'].map((name) => `${name} ${versionOf(name)}`).join(', ');
}

function main({
  tool: tools = Object.keys(TOOLS),
  mode,
  components = '300',
  rounds = '5',
  profile: isProfile,
  compiler,
}) {
  if (!/^([1-9]\d*|all)$/.test(components) || !/^[1-9]\d*$/.test(rounds)) {
    throw new RangeError('--components and --rounds take a positive whole number, and --components also "all".');
  }
  const isChosen = (job) => tools.includes(job.tool) && job.mode === (mode ?? job.mode);
  const [cases, hookCases] = [CASES.filter(isChosen), isProfile ? [] : HOOK_CASES.filter(isChosen)];
  if (cases.length + hookCases.length === 0)
    throw new RangeError('--tool takes webpack, rsbuild or vite, and --mode a mode it has.');
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-native-bench-')));
  try {
    console.log(`${writeApp(directory, Number(components) || Infinity)} components. ${machine()}`);
    const rows = cases.flatMap((job) => {
      const Build = `${job.tool}, ${job.mode}${job.loaderOptions ? ', prettify: false' : ''}`;
      console.log(`${Build}: ${useTool(directory, job.tool)}`);
      const results = isProfile ? profile(directory, job) : measure(directory, job, Number(rounds));
      return results.map((result) => ({ Build, ...result }));
    });
    if (rows.length > 0) printTable(rows);
    if (hookCases.length === 0) return;
    console.log(`\n${useTool(directory, 'vite')}`);
    printTable(
      hookCases.map((job) =>
        measureHooks(directory, { ...job, compiler: compiler && path.resolve(compiler) }, Number(rounds)),
      ),
    );
  } finally {
    fs.rmSync(directory, { recursive: true });
  }
}

const string = { type: 'string' };
const options = {
  tool: { ...string, multiple: true },
  mode: string,
  components: string,
  rounds: string,
  compiler: string,
};
main(parseArgs({ options: { ...options, profile: { type: 'boolean' } } }).values);
