'use strict';

const fs = require('fs');
const { runJest } = require('./tools');

const COMPONENT = `<template>
  <div>
    <p>{{ used() }}</p>
    <button @click="unused()">Go</button>
  </div>
</template>

<script>
export default {
  methods: {
    used() {
      return 1;
    },
    unused() {
      return 2;
    },
  },
};
</script>
`;

/** Renders a component under Jest, and returns the report with the text of the lines that it names. */
function measureCoverage(project, transformer, config, component = COMPONENT) {
  project.write('covered/Covered.vue', component);
  project.write(
    'covered/render.spec.js',
    "test('renders', () => void new (require('vue'))(require('./Covered.vue').default)._render());",
  );
  const coverageDirectory = project.newFolder();
  const run = runJest(project, {
    transform: { '\\.vue$': transformer },
    roots: [project.path('covered')],
    collectCoverage: true,
    coverageReporters: ['lcovonly'],
    coverageDirectory,
    ...config,
  });
  expect(run).toMatchObject({ status: 0 });
  const report = fs.readFileSync(`${coverageDirectory}/lcov.info`, 'utf8');
  expect(report.match(/^SF:.*/gm)).toEqual([expect.stringMatching(/covered.Covered\.vue$/)]);
  const lines = component.split('\n');
  const textOf = (pattern) => [...report.matchAll(pattern)].map(([, line]) => lines[line - 1]?.trim());
  return { report, covered: textOf(/^DA:(\d+),[1-9]/gm), missed: textOf(/^DA:(\d+),0/gm) };
}

module.exports = { measureCoverage };
