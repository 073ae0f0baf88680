'use strict';

// Where Vue 2.7 refuses the type of a macro, Vue 3.5 is the oracle. TYPE_CASES=20000 makes a longer run.

const fs = require('fs');
const path = require('path');
const vue3 = require('compiler-sfc-3.5');
const { Random } = require('../../fuzz/differential/random');
const { typesCase } = require('../../fuzz/differential/types');
const ours = require('../../sfc');
const { folderWith } = require('../support/evaluate');
const { published } = require('../support/upstream');

const COUNT = Number(process.env.TYPE_CASES ?? 300);

/** Vue 2 has no `skipCheck`, and takes a missing type for `null`. */
function declarationsIn({ content }) {
  const option = (pattern) => new Function(`return ${pattern.exec(content)?.[1] ?? '{}'}`)();
  const names = (type) => [type].flat().map((it) => it?.name ?? null);
  const props = Object.entries(option(/^ {2}props: (\{\n[^]*?\n {2}\}),$/m));
  return {
    props: props.map(([name, prop]) => [name, names(prop?.type), prop?.required]),
    emits: Object.values(option(/^ {2}emits: (\[.*\]),$/m)).sort(),
  };
}

test(`${COUNT} seeded types give the props and events of Vue 3.5`, () => {
  const root = folderWith();
  const disk = { fileExists: fs.existsSync, readFile: (file) => fs.readFileSync(file, 'utf8') };
  let props = 0;
  for (let number = 0; number < COUNT; number++) {
    const { source, files } = typesCase(new Random(number));
    const filename = path.join(root, `${number}`, 'App.vue');
    fs.mkdirSync(path.dirname(filename));
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(filename, '..', name), text);
    const options = { id: 'a', isProd: number % 4 === 0, sourceMap: false };

    const vue2 = published('sfc');
    expect(() => vue2.compileScript(vue2.parse({ source, filename }), options)).toThrow('type argument passed');
    const expected = declarationsIn(
      vue3.compileScript(vue3.parse(source, { filename }).descriptor, { ...options, fs: disk }),
    );
    const actual = declarationsIn(ours.compileScript(ours.parse({ source, filename }), options));
    expect({ source, files, ...actual }).toEqual({ source, files, ...expected });
    props += actual.props.length;
  }
  expect(props).toBeGreaterThan(COUNT * 2);
});
