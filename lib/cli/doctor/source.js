'use strict';

// Where a project gets vtc-native from. An alias has to come from the same place.

const { posix, win32 } = require('path');
const self = require('../../../package.json');
const { OURS, REPLACED, isOurs } = require('./copies');
const { declarations } = require('./project');

/** @typedef {{ spec: string, version: string, build?: string }} Source `spec` serves under any name, in the root's manifest. */

/** Only a release has its addons in other packages. */
const IS_PUBLISHED = 'optionalDependencies' in self;

/** @type {(spec: string, from: string, to: string) => string} A path, as another folder has to write it. */
function moveSpec(spec, from, to) {
  const [, protocol = 'file:', file] = /^(file:|link:|portal:)?(.*)/s.exec(spec) ?? [];
  const isPath = file !== spec || /^[./]|^[^:]*\.tgz$/.test(spec);
  if (!isPath) return spec;
  if (from === to || win32.isAbsolute(file)) return protocol + file;
  // Both get one root, so that the working directory plays no part.
  const root = '/_'.repeat(file.length);
  return protocol + posix.relative(posix.join(root, to), posix.join(root, from, file.replace(/\\/g, '/')));
}

/** @type {(project: import('./project').Project, graphs: import('./graph').Graphs) => Source} */
function findSource(project, { locked, installed }) {
  for (const wanted of [OURS, ...REPLACED]) {
    for (const { folder, manifest } of project.workspaces) {
      const declared = declarations(manifest).find(({ name }) => name === wanted);
      const node = [locked, installed]
        .map((graph) => graph?.workspaces.get(folder)?.dependencies.get(wanted))
        .find((it) => it && isOurs(it) && /^\d/.test(it.version));
      if (!declared || !(wanted === OURS || (node && isPlace(declared.spec)))) continue;
      const version = node?.version ?? self.version;
      const spec = isPlace(declared.spec) ? moveSpec(declared.spec, folder, '.') : published(version);
      return { version, spec, build: node?.build };
    }
  }
  const { version } = self;
  return { version, spec: IS_PUBLISHED ? published(version) : `file:${OURS}-${version}.tgz` };
}

/** A path or a URL, as against a range, a tag or a name in the registry. */
const isPlace = (/** @type {string} */ spec) => !/^(npm|catalog):/.test(spec) && /[:/\\]|\.tgz$/.test(spec);

const published = (/** @type {string} */ version) => `npm:${OURS}@${version}`;

module.exports = { findSource, moveSpec };
