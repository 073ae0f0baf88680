'use strict';

// An app whose components depend on other files, and what a build must make of an edit of those.

const fs = require('fs');

const outer = (script) => `<script setup>\n${script}\n</script>\n<template src="./outer.html"></template>\n`;
const styled = (color) => `<template><div><b id="scoped" /><i id="module" :class="$style.note" /></div></template>
<style scoped>b { color: ${color} }</style>
<style module>.note { color: ${color} }</style>\n`;

const FILES = {
  'src/page.js': `import Vue from 'vue';
    import Outer from './Outer.vue';
    import Styled from './Styled.vue';
    import Typed from './Typed.vue';
    const attrs = () => ({ location: 'here', size: 'large' });
    const render = (h) => h('main', [h(Outer), h(Typed, { attrs: attrs() }), h(Styled), h('b', { attrs: { id: 'other' } })]);
    new Vue({ render }).$mount(document.body.appendChild(document.createElement('div')));
    const text = (id) => document.getElementById(id).textContent;
    const color = (id) => getComputedStyle(document.getElementById(id)).color;
    export const look = () => ({ outer: text('outer'), typed: \`\${document.getElementById('typed').title}: \${text('typed')}\`, colors: ['scoped', 'module', 'other'].map(color) });
    export const update = () => module.hot.check(true);`,
  'src/Outer.vue': outer("const first = 'one';"),
  'src/outer.html': '<p id="outer">{{ first }} {{ second }}</p>\n',
  'src/Styled.vue': styled('red'),
  'src/Typed.vue': `<script setup lang="ts">
import type { Props } from './types';
defineProps<Props>();
</script>
<template><p id="typed">{{ location }}/{{ size }}</p></template>\n`,
  'src/types.ts': 'export interface Props { location: string }\n',
};

const EDITS = {
  'src/Outer.vue': outer("const first = 'one', second = 'two';"),
  'src/outer.html': '\n<p id="outer">{{ first }}, {{ second }}</p>\n',
  'src/Styled.vue': styled('tan'),
  'src/types.ts': 'export interface Props { size: string }\n',
};

const BEFORE = { outer: 'one ', typed: 'location: here/', colors: ['red', 'red', ''] };
const AFTER = { outer: 'one, two', typed: 'size: /large', colors: ['tan', 'tan', ''] };

let age = 1000;

/** No cache trusts a file that has only just been written. */
function writeOld(app, files) {
  const time = new Date(Date.now() - --age * 1000);
  for (const [name, text] of Object.entries(files)) {
    app.write(name, text);
    fs.utimesSync(app.path(name), time, time);
  }
}

/** The file and the rule of each of our messages. Any other stays whole. */
const summarize = (messages) =>
  messages
    .map((it) => /(\w+\.vue):\d+:\d+: (?:[^]*?\[([a-z]+-[a-z-]+)\]\n)?/.exec(it)?.slice(1).join(' ').trim() ?? it)
    .sort();

/** `watch` takes the steps of watch-steps.cjs, and returns what that prints. */
function expectHotUpdates(app, watch) {
  writeOld(app, FILES);
  const builds = JSON.parse(watch(Object.entries(EDITS)).stdout);
  expect(builds.map(({ shown }) => shown)).toEqual([
    BEFORE,
    { ...BEFORE, outer: 'one two' },
    { ...BEFORE, outer: AFTER.outer },
    { ...AFTER, typed: BEFORE.typed },
    AFTER,
  ]);
  expect(builds.flatMap(({ problems }) => problems)).toEqual([]);
  expect(builds[2].sourcesContent).toContain(EDITS['src/outer.html']);
}

module.exports = { AFTER, BEFORE, EDITS, FILES, expectHotUpdates, summarize, writeOld };
