'use strict';

// Reads a V8 profile of a build's main thread.

const path = require('path');
const { pathToFileURL } = require('url');

const OUR_FILES = pathToFileURL(path.join(__dirname, '../../lib/')).href;

const isIn = ({ url, functionName }, file, name) => url === OUR_FILES + file && functionName === name;

/** Each is given a stack, innermost frame first. */
const OWNERS = {
  // With all that it calls, and the time to load it.
  'compiler-sfc': (stack) =>
    stack.some((frame) => frame.url.includes('/compiler-sfc/') || isIn(frame, 'project/vue.js', 'compilerSfcOf')),
  // With the addon and Node's functions, but not the tool's code that it wraps.
  'vtc-native': (stack) => {
    const frame = stack.find(({ url }) => url.startsWith('file:'));
    return frame?.url.startsWith(OUR_FILES) && !isIn(frame, 'adapters/webpack/substitute.js', 'prototype.load');
  },
};

/** Each owner's percentage of the samples in which the thread is not idle. */
function shares({ nodes, samples }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((id) => [id, node])));
  const stackOf = (node) => (node ? [node.callFrame, ...stackOf(parents.get(node.id))] : []);
  const stacks = samples.map((id) => stackOf(byId.get(id))).filter(([frame]) => frame.functionName !== '(idle)');
  const owners = stacks.map((stack) => Object.keys(OWNERS).find((name) => OWNERS[name](stack)));
  const percent = (name) => `${((100 * owners.filter((owner) => owner === name).length) / owners.length).toFixed(1)}%`;
  return Object.fromEntries(Object.keys(OWNERS).map((name) => [`In ${name}`, percent(name)]));
}

module.exports = { shares };
