'use strict';

// A template in TypeScript, and its twin in JavaScript. While it is made, each piece of a type stands in «marks».

const { words } = require('./expressions');

const PATHS = words('a item form.name x.y[0] a[b] classes asyncData.b functions[0] é');
const TYPES = ['T', 'string[]', 'A | null', 'Map< A, B >', 'typeof b', '{ a: 1 }', "'a' | 'b'", '(a: T) => void'];

function twins(random) {
  const type = () => random.pick(TYPES);
  const cast = () => `« ${random.pick(['as', 'as', 'satisfies'])} ${type()}»`;
  const path = () => random.pick(PATHS) + random.pick(['', '«!»', '«!».c', '«!»[k«!»]']);
  const value = (depth = 2) => {
    const inner = () => (depth === 0 ? path() : value(depth - 1));
    return random.pick([
      path,
      () => `${path()}(${inner()}${cast()}, ${inner()})`,
      () => `[${inner()}${cast()}]`,
      () => `({ k: ${inner()} })`,
      () => `${path()} ? ${inner()} : ${inner()}`,
      () => `list.map((it«: ${type()}», i«?: T») => ${path()})`,
    ]);
  };
  const whole = (make) => make() + random.pick(['', cast]);
  const attribute = () =>
    random.pick([
      () => `${random.pick(words(':title :class :style :key :[a] v-if v-show v-html v-bind v-x'))}="${whole(value)}"`,
      () => `${random.pick(words('v-model v-model.trim :a.sync @click @keyup.enter'))}="${whole(path)}"`,
      () => `@a="${path()} = ${whole(value)}"`,
      () => `v-for="(item«: T», i) in ${whole(value)}"`,
      () => `#default="{ a }«: ${type()}»"`,
    ]);
  const tag = random.pick(words('p x-y select'));
  const text = random.several(2, () => `{{ ${value()}${random.pick(['', cast, ' | upper', ' | f(a«!»)'])} }}`);
  const marked = `<div><${tag} ${attribute()}>${text}</${tag}></div>`;
  return { source: marked.replace(/«[^»]*»/g, ''), typed: marked.replace(/[«»]/g, '') };
}

module.exports = { twins };
