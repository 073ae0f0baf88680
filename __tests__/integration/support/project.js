'use strict';

// A user's project in a temporary folder. Tools run in child processes, since they keep their compiler for good.

const { spawnSync } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');

const ROOT = path.join(__dirname, '../../..');
const FIXTURES = path.join(__dirname, '../fixtures');
const installed = (name) => path.join(ROOT, 'node_modules', name);

/** The components in the app, by the class on their root element. */
const COMPONENTS = ['app', 'badge', 'card', 'gallery', 'page-menu'];

class Project {
  /** `toolchain` is a folder whose node_modules has that Vue and the tools. By default, they are this package's. */
  constructor(vueVersion, toolchain = ROOT) {
    const is27 = vueVersion.startsWith('2.7.');
    this.directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-native-')));
    this.components = is27 ? [...COMPONENTS, 'counter'].sort() : COMPONENTS;
    this.runs = 0;
    for (const folder of ['app', 'configs'])
      fs.cpSync(path.join(FIXTURES, folder), this.directory, { recursive: true });
    fs.renameSync(this.path(`src/main-${is27 ? '2.7' : '2.6'}.js`), this.path('src/main.js'));
    this.write('package.json', '{ "name": "app", "private": true }');

    const packages = path.join(toolchain, 'node_modules');
    const names = fs.readdirSync(packages).filter((name) => !name.startsWith('.'));
    for (const name of names) this.link(name, path.join(packages, name));
    // Our link leads to a folder with another Vue, as it does for a user who links a checkout.
    this.link('vtc-native', ROOT);
    if (is27 || toolchain !== ROOT) return;
    this.link('vue', installed(`vue-${vueVersion}`));
    // These look for Vue from their real path.
    this.copy('vue-template-compiler', installed(`vue-template-compiler-${vueVersion}`));
    this.copy('@vue/vue2-jest');
  }

  path(name) {
    return path.join(this.directory, name);
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text);
  }

  /** Takes a package out of node_modules, and returns its place. It never reaches through a link. */
  uninstall(name) {
    const place = this.path(`node_modules/${name}`);
    const scope = path.dirname(place);
    if (fs.lstatSync(scope, { throwIfNoEntry: false })?.isSymbolicLink()) {
      const target = fs.realpathSync(scope);
      fs.unlinkSync(scope);
      fs.mkdirSync(scope);
      for (const entry of fs.readdirSync(target))
        fs.symlinkSync(path.join(target, entry), path.join(scope, entry), 'junction');
    }
    fs.mkdirSync(scope, { recursive: true });
    const stats = fs.lstatSync(place, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) fs.unlinkSync(place);
    else if (stats) fs.rmSync(place, { recursive: true });
    return place;
  }

  link(name, target) {
    fs.symlinkSync(target, this.uninstall(name), 'junction');
  }

  copy(name, source = installed(name)) {
    fs.cpSync(fs.realpathSync(source), this.uninstall(name), { recursive: true });
  }

  newFolder() {
    const folder = this.path(`out/${++this.runs}`);
    fs.mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** Runs Node, and reports what reached the addon in that process and its workers. */
  node(args, { env, cwd = this.directory, nodeOptions = '', node = process.execPath } = {}) {
    const log = path.join(this.newFolder(), 'spy.jsonl');
    fs.writeFileSync(log, '');
    const preload = `--require ${JSON.stringify(path.join(__dirname, 'spy.js'))} ${nodeOptions}`;
    const { status, stdout, stderr, pid, error } = spawnSync(node, args, {
      cwd,
      encoding: 'utf8',
      timeout: 280_000,
      env: { ...process.env, DEBUG: '', JEST_WORKER_ID: undefined, NODE_OPTIONS: preload, SPY_LOG: log, ...env },
    });
    if (error) throw error;
    const lines = fs.readFileSync(log, 'utf8').split('\n').filter(Boolean);
    const calls = lines.map((line) => JSON.parse(line)).map((call) => ({ ...call, inWorker: call.pid !== pid }));
    return { status, stdout, stderr, calls };
  }

  /** Like `node`, for a run that has to succeed. */
  succeed(args, options) {
    const run = this.node(args, options);
    if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${run.stdout}${run.stderr}`);
    return run;
  }

  remove() {
    fs.rmSync(this.directory, { recursive: true });
  }
}

/** Runs `action` on a project of its own, which it may damage. */
function withProject(vueVersion, action) {
  const project = new Project(vueVersion);
  try {
    action(project);
  } finally {
    project.remove();
  }
}

/** The text of each file in a folder, by its relative path. */
function readFolder(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    names.map((name) => [name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(folder, name), 'utf8')]),
  );
}

/** On Vue 2.7, ours map templates too. */
const withoutMaps = (files) => Object.fromEntries(Object.entries(files).filter(([name]) => !name.endsWith('.map')));

/** The components that reached the addon in calls with the given fields, such as `{ call: 'compile' }`. */
function componentsIn({ calls }, fields) {
  const matching = calls.filter((call) => Object.entries(fields).every(([key, value]) => call[key] === value));
  const names = matching.map(({ source }) => /(?:class="|nav\.)([\w-]+)/.exec(source)?.[1]);
  return [...new Set(names)].filter(Boolean).sort();
}

const loadedUpstream = ({ calls }) => calls.some(({ call }) => call === 'load upstream');

module.exports = { Project, ROOT, componentsIn, loadedUpstream, readFolder, withProject, withoutMaps };
