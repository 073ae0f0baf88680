'use strict';

// Which files a file of `src/` or `lib/` imports. `sources` has the text of each, by its path from the root.

const path = require('path').posix;

const withoutTests = (source) => source.replace(/^\s*\/\/.*/gm, '').split(/^#\[cfg\(test\)\]\nmod tests/m)[0];

/** `a::{b, c::d}` as `a::b` and `a::c::d`. */
function expand(tree) {
  const innermost = /((?:\w+::)+)\{([^{}]*)\}/;
  const distribute = (_, prefix, list) => list.match(/[\w:*]+/g).map((name) => prefix + name);
  return innermost.test(tree) ? expand(tree.replace(innermost, distribute)) : tree.match(/[\w:*]+/g);
}

const moduleOf = (file) => file.replace(/(\/mod|\/lib)?\.rs$/, '');

/** The file that defines what a Rust path names, through re-exports. */
function definitionOf(rustPath, module, sources) {
  const fileOf = (name) => [`${name}.rs`, `${name}/mod.rs`].find((file) => file in sources);
  for (const name of rustPath.split('::')) {
    if (name === 'crate') module = 'src';
    else if (name === 'super') module = path.dirname(module);
    else if (fileOf(`${module}/${name}`)) module += `/${name}`;
    else {
      const exports = [...(sources[fileOf(module)] ?? '').matchAll(/^(?:pub\S* )?use ([^;]+);/gm)];
      const origin = exports.flatMap(([, tree]) => expand(tree)).find((it) => it.endsWith(`::${name}`));
      const isLocal = origin && (/^(crate|super)::/.test(origin) || fileOf(`${module}/${origin.split('::')[0]}`));
      return isLocal ? definitionOf(origin, module, sources) : fileOf(module);
    }
  }
  return fileOf(module);
}

function rustImports(file, sources) {
  const trees = withoutTests(sources[file]).matchAll(/(?<!pub\(in )\b(?:crate|super)(?:::\w+)*::(?:\w+|\{[^;]*\})/g);
  return [...trees].flatMap(([tree]) => expand(tree)).map((it) => definitionOf(it, moduleOf(file), sources));
}

function scriptImports(file, sources) {
  const requests = [...sources[file].matchAll(/\brequire(?:\.resolve)?\('(\.[^']*)'\)/g)];
  return requests
    .map(([, request]) => path.join(path.dirname(file), request))
    .filter((target) => !/\.(json|wasm)$/.test(target))
    .map((target) => `${target}.js`);
}

function importsOf(file, sources) {
  const targets = (file.endsWith('.rs') ? rustImports : scriptImports)(file, sources);
  return [...new Set(targets)].filter((target) => target && target !== file);
}

module.exports = { importsOf };
