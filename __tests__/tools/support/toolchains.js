'use strict';

// Real tools, as a lockfile of the given day has them: npm's `--before` pins what they depend on too.
// Each set is installed once, into .cache/tools.

const { execSync } = require('child_process');
const { createHash } = require('crypto');
const fs = require('fs');
const path = require('path');

const TOOLS_DIRECTORY = path.join(__dirname, '../../../.cache/tools');

const FAMILIES = path.join(__dirname, '../toolchains');

const TOOLCHAINS = Object.assign({}, ...fs.readdirSync(FAMILIES).map((name) => require(path.join(FAMILIES, name))));

/** The folder whose node_modules has the named set. */
function toolchain(name) {
  const { before, packages, checksPeers } = TOOLCHAINS[name];
  const request = `--before ${before} ${packages.split(/\s+/).join(' ')}`;
  const directory = path.join(
    TOOLS_DIRECTORY,
    `${name}-${createHash('sha256').update(request).digest('hex').slice(0, 8)}`,
  );
  const done = path.join(directory, 'installed');
  if (!fs.existsSync(done)) {
    fs.rmSync(directory, { recursive: true, force: true });
    fs.mkdirSync(directory, { recursive: true });
    fs.writeFileSync(path.join(directory, 'package.json'), '{ "private": true }');
    const peers = checksPeers ? '' : '--legacy-peer-deps';
    const flags = `${peers} --ignore-scripts --no-bin-links --no-audit --no-fund --loglevel error`;
    execSync(`npm install ${flags} ${request}`, { cwd: directory, stdio: ['ignore', 'ignore', 'inherit'] });
    fs.writeFileSync(done, '');
  }
  return fs.realpathSync(directory);
}

module.exports = { TOOLCHAINS, toolchain };
