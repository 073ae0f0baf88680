'use strict';

// Types for `defineProps` and `defineEmits` that Vue 2.7 refuses, spread over a component and its files.

const { words } = require('./expressions');

const KEYS = words(`a b c d onPick 'x-y' 1`);
const LEAVES =
  `string number boolean object symbol any unknown null undefined bigint Function Date Error 'a' 1 true -1 string[] [1] {}
   Array<1> ReadonlyArray<1> Set<1> Promise<1> Record<string,1> Uppercase<'a'> Parameters<F> Undeclared`.split(/\s+/);
const MAX_DEPTH = 4;

/** Each function returns a type, and may declare what it needs in `file` or in a new file. */
class Project {
  constructor(random) {
    Object.assign(this, { random, files: { setup: [], plain: [] }, names: 0 });
  }

  fresh(prefix) {
    return `${prefix}${this.names++}`;
  }

  /** `declare(name, file)` writes a declaration. Returns how `file` refers to it, if need be by a plain name. */
  named(file, declare, isPlain = false) {
    const { random, files } = this;
    const name = this.fresh('T');
    const add = (to, text) => (files[to] = files[to] ?? []).push(text);
    if (random.chance(0.5)) {
      const home = file === 'setup' && random.chance(0.3) ? 'plain' : file;
      const text = declare(name, home);
      if (random.chance(0.85)) return add(home, text), name;
      return add(home, `namespace N${name} { export ${text} }`), `N${name}.${name}`;
    }
    let home = this.fresh('f');
    const text = declare(name, home);
    add(home, random.pick([`export ${text}`, `export ${text}`, `${text}\nexport type { ${name} }`]));
    // Vue 3.5 follows an `import()` only to a declaration.
    const declaring = home;
    while (random.chance(0.3)) {
      const barrel = this.fresh('f');
      add(barrel, `export ${random.pick(['*', `{ ${name} }`, `type { ${name} }`])} from './${home}'`);
      home = barrel;
    }
    const from = `'./${home}${random.pick(['', '', '.js'])}'`;
    return random.pick([
      () => (add(file, `import type { ${name} } from ${from}`), name),
      () => (add(file, `import { ${name} as Own${name} } from ${from}`), `Own${name}`),
      ...(isPlain || home !== declaring ? [] : [`import(${from}).${name}`]),
    ]);
  }

  alias(file, make, isPlain) {
    return this.named(file, (name, home) => `type ${name} = ${make(home)}`, isPlain);
  }

  value(file, depth) {
    const { random } = this;
    const inner = (home = file) => this.value(home, depth + 1);
    if (depth >= MAX_DEPTH || random.chance(0.5)) return random.pick(LEAVES);
    return random.pick([
      () => `${inner()} | ${inner()}`,
      () => `(${inner()}) & (${inner()})`,
      () => '(() => void)',
      () => '{ (): void; a: 1 }',
      () => '(readonly string[])',
      () => `NonNullable<${inner()}>`,
      () => `Exclude<${inner()}, null>`,
      () => `(keyof { a: 1; 2: 1 })`,
      () => `{ a: ${inner()}; b: 1 }['a']`,
      () => `(${inner()})[][number]`,
      () => this.alias(file, inner),
      () => this.alias(file, inner),
      () => this.named(file, (name) => `enum ${name} { ${random.pick(['A', `A = 'a'`, `A = 1, B = 'b'`])} }`),
      () => this.named(file, (name) => `declare class ${name} {}`),
      () => this.named(file, (name) => `interface ${name} { ${random.pick(['', 'a: 1', '(): void'])} }`),
      () => `${this.named(file, (name) => `type ${name}<V, W = V> = W | null`)}<${inner()}>`,
    ]);
  }

  body(file, depth, keys = []) {
    const { random } = this;
    const member = (key) => {
      const head = `${key}${random.pick(['', '?'])}`;
      return random.chance(0.1) ? `${head}(): void` : `${head}: ${this.value(file, depth + 1)}`;
    };
    const all = new Set([...keys, ...KEYS.filter(() => random.chance(0.3))]);
    return `{ ${[...all].map(member).join('; ')} }`;
  }

  keys(file) {
    return this.random.pick([
      `'a' | 'b'`,
      `'b'`,
      `Exclude<'a' | 'b', 'a'>`,
      `Lowercase<'A'>`,
      () => this.alias(file, (home) => this.keys(home), true),
    ]);
  }

  /** An object type that has at least these keys. */
  object(file, depth, keys = []) {
    const { random } = this;
    const inner = (home = file, needed = keys) => this.object(home, depth + 1, needed);
    if (depth >= MAX_DEPTH) return this.body(file, depth, keys);
    const base = (home) => this.alias(home, inner, true);
    const composed = [
      () => `${inner()} & ${inner(file, [])}`,
      () => `(${inner()} | ${inner(file, [])})`,
      () => `${random.pick(words('Partial Required Readonly'))}<${inner()}>`,
      () => `{ k: ${inner()} }['k']`,
      () => this.alias(file, (home) => `Readonly<${inner(home)}>`),
      () => `${this.named(file, (name, home) => `type ${name}<V> = V & ${this.body(home, depth)}`)}<${inner()}>`,
      ...(keys.length > 0
        ? []
        : [
            () => `${random.pick(['Pick', 'Omit'])}<${inner(file, ['a', 'b'])}, ${this.keys(file)}>`,
            () => `{ [K in ${this.keys(file)}]${random.pick(['', '?'])}: ${this.value(file, depth)} }`,
            () => `{ [K in \`on\${Capitalize<${this.keys(file)}>}\`]: ${this.value(file, depth)} }`,
          ]),
    ];
    // Vue 2.7 reads these by itself, if they are the whole argument.
    const simple = [
      () => this.body(file, depth, keys),
      () => this.named(file, (name, home) => `interface ${name} ${this.body(home, depth, keys)}`),
      () => this.named(file, (name, home) => `interface ${name} extends ${base(home)} ${this.body(home, depth)}`),
      () => `${this.named(file, (name) => `interface ${name}<V> { a: V; b?: V[] }`)}<${this.value(file, depth)}>`,
    ];
    return random.pick(depth === 0 ? composed : [...composed, ...simple, ...simple]);
  }

  events(file) {
    const { random } = this;
    const event = () => random.pick([`'a'`, `'b' | 'update:c'`, 'string']);
    const part = random.pick([
      () => () => random.pick([`{ (e: ${event()}): void; (e: ${event()}, v: 1): void }`, `((e: ${event()}) => void)`]),
      () => (home) => this.body(home, MAX_DEPTH),
    ]);
    return `${this.alias(file, part)} & ${part(file)}`;
  }
}

/** `{ source, files }`, with the files beside the component by their names. */
function typesCase(random) {
  const project = new Project(random);
  const macros = `defineProps<${project.object('setup', 0)}>()\ndefineEmits<${project.events('setup')}>()`;
  const { setup, plain, ...others } = project.files;
  return {
    source: `<script lang="ts">\n${plain.join('\n')}\n</script>\n<script setup lang="ts">\n${setup.join(
      '\n',
    )}\n${macros}\n</script>`,
    files: Object.fromEntries(Object.entries(others).map(([name, lines]) => [`${name}.ts`, lines.join('\n')])),
  };
}

module.exports = { typesCase };
