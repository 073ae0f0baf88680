'use strict';

// @vizejs/native, a Rust compiler for Vue 3. It needs Node 22, which is fetched like the compiler itself.

const path = require('path');
const { fetchNode } = require('../__tests__/platforms/support/nodes');
const { unpackOnce } = require('../__tests__/support/unpack');

const RIVAL = { name: '@vizejs/native', version: '0.859.0', node: '22.24.0' };

function loadRival() {
  const abi = { linux: '-gnu', win32: '-msvc' }[process.platform] ?? '';
  const spec = `${RIVAL.name}-${process.platform}-${process.arch}${abi}@${RIVAL.version}`;
  const directory = path.join(__dirname, '../.cache/releases', path.basename(spec));
  unpackOnce(spec, directory, { strip: 1 });
  return require(directory);
}

const nodeForRival = () => fetchNode(RIVAL.node);

module.exports = { RIVAL, loadRival, nodeForRival };
