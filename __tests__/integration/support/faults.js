'use strict';

// Components that throw while they render, each at `user.name`, and where a stack trace should say that is.

const { TraceMap, originalPositionFor } = require('@jridgewell/trace-mapping');

const SCRIPT = '<script>\nexport default { data: () => ({ user: null, items: [1] }) };\n</script>\n';
const TYPED_SCRIPT = '<script lang="ts">\nexport default { data: (): object => ({ user: null }) };\n</script>\n';
const SETUP = '<script setup lang="ts">\nconst user: { name: string } | null = null;\n</script>\n';

const template = (line) => `<template>\n  <div>\n    <h1>Title</h1>\n    ${line}\n  </div>\n</template>\n`;

const FAULTS = {
  'Below.vue': `${SCRIPT}\n${template('<p v-for="item in items" :key="item" :title="user.name" />')}`,
  'Above.vue': `${template('<img src="../assets/logo.svg" alt="é😀 &amp;" /> {{ user.name }}')}\n${SCRIPT}`,
  'Windows.vue': `\uFEFF${SCRIPT}\n${template('<p>中文 {{ user.name }}</p>')}`.replace(/\n/g, '\r\n'),
  'Scriptless.vue': template('<p>{{ $options.user.name }}</p>'),
  'Typed.vue': `${TYPED_SCRIPT}\n${template('<p :id="1 as number" :title="user.name" />')}`,
  'Setup.vue': `${SETUP}\n${template('<p v-if="user.name!" />')}`,
};

/** The line and column where a pattern first matches, counted from 1. */
function find(text, pattern = /(\$options\.)?user\.name/) {
  const lines = text.slice(0, text.search(pattern)).split('\n');
  return { line: lines.length, column: lines.at(-1).length + 1 };
}

/** Each fault's `file:line:column`, at the variable whose value is missing. */
const placesOf = (faults, pattern) =>
  Object.entries(faults).map(([name, text]) => `${name}:${Object.values(find(text, pattern)).join(':')}`);
const PLACES = placesOf(FAULTS);

/** Where the map of a module that Vite served puts the fault. */
function servedPlace(files, name, pattern) {
  const { line, column } = find(files[encodeURIComponent(name)], pattern);
  const map = new TraceMap(files[`${encodeURIComponent(name)}.map`]);
  const original = originalPositionFor(map, { line, column: column - 1 });
  return `${original.source?.split('/').pop()}:${original.line}:${original.column + 1}`;
}

/** Adds the scenario "faults", which renders each component and returns the stack traces. */
function writeFaults(project, files = FAULTS) {
  for (const [name, text] of Object.entries(files)) project.write(`src/scenarios/${name}`, text);
  const names = Object.keys(files).filter((name) => name.endsWith('.vue'));
  project.write(
    'src/scenarios/faults.js',
    `${names.map((name, index) => `import C${index} from './${name}';`).join('\n')}
    export function run(Vue) {
      const stacks = [];
      Vue.config.errorHandler = (error) => stacks.push(error.stack);
      for (const component of [${names.map((_, index) => `C${index}`)}]) new Vue(component)._render();
      return stacks;
    }`,
  );
}

/** The `file:line:column` of the first frame of each stack trace. */
const placesIn = (stacks) =>
  stacks.map((stack) => /([\w.-]+)(?:\?[^:]*)?(:\d+:\d+)\)?$/m.exec(stack).slice(1).join(''));

module.exports = { FAULTS, PLACES, placesIn, placesOf, servedPlace, template, writeFaults };
