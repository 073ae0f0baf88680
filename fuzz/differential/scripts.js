'use strict';

// Components whose scripts have macros, types, imports and declarations, and whose templates and styles use them.

const { words } = require('./expressions');
const { RULES } = require('./script-grammar');

const NAMES = words('a b c MyBox myBox Button vFocus $a _ é aé 名 ref reactive Slot item');
const SEPARATORS = ['\n', '\n', '\n', '\n\n', '\n  ', ' // 😀\n', '\n/* a */ /* b */\n', '\u2028'];
const MAX_DEPTH = 7;

/** Expands rules, and remembers the names that they declare. */
class Writer {
  constructor(random, rules) {
    Object.assign(this, { random, rules, names: [], types: [] });
  }

  expand(text, depth = 0) {
    const { random } = this;
    return text.replace(/¶|§([a-zA-Z]+)(\*(?=[ ),\]]))?/g, (_, rule, isList) => {
      if (!rule) return '\n';
      return isList ? random.several(3, () => this.choose(rule, depth), ', ') : this.choose(rule, depth);
    });
  }

  choose(rule, depth) {
    const { random, names, types } = this;
    if (rule === 'old') return random.pick(names.length > 0 && random.chance(0.7) ? names : NAMES);
    if (rule === 'oldType') return `T${random.below(types.length + 1)}`;
    if (rule === 'newType') return `T${types.push(0) - 1}`;
    if (rule === 'new') {
      const name = random.pick(NAMES);
      return names[names.push(names.includes(name) ? `n${names.length}` : name) - 1];
    }
    const size = (choice) => choice.split('§').length;
    const choices = Array.from({ length: depth < MAX_DEPTH ? 1 : 8 }, () => random.pick(this.rules[rule]));
    return this.expand(choices.sort((a, b) => size(a) - size(b))[0], depth + 1);
  }

  /** The statements in a random order. */
  script(statements) {
    const { random } = this;
    const shuffled = [];
    for (const it of statements) shuffled.splice(random.below(shuffled.length + 1), 0, this.expand(it));
    const isOpen = (next = '') => /^[([`]/.test(next);
    const end = (next) => (isOpen(next) || random.chance(0.4) ? ';' : '') + random.pick(SEPARATORS);
    const code = shuffled.map((it, at) => it + end(shuffled[at + 1])).join('');
    return random.pick(['\n', '\n', '\n', '', ' ', '\n// é\n']) + (random.chance(0.1) ? code.trim() : code);
  }
}

/** One character less or more, which seldom leaves code that parses. */
function nudge(random, source) {
  const at = random.below(source.length);
  return source.slice(0, at) + random.pick(['', '', ...'({[,;=\n']) + source.slice(at + random.below(2));
}

/** The rest of a case for `parse`, `compileScript` and `rewriteDefault`. */
function scriptCase(random) {
  const lang = random.pick(['', '', '', 'jsx', 'ts', 'ts', 'ts', 'ts', 'tsx']);
  const writer = new Writer(random, RULES[lang]);
  const some = (most, rule) => Array(random.below(most + 1)).fill(rule);
  const maybe = (probability, ...items) => (random.chance(probability) ? items : []);
  const block = (setup, statements) => {
    const written = random.chance(0.02) ? random.pick(['', 'js', 'ts', 'coffee']) : lang;
    return `<script${setup}${written && ` lang="${written}"`}>${writer.script(statements)}</script>`;
  };

  const hasSetup = random.chance(0.8);
  const blocks = [];
  if (!hasSetup || random.chance(0.35)) blocks.push(block('', [...some(3, '§plain'), ...maybe(0.7, '§default')]));
  if (hasSetup) {
    const macros = random.chance(0.05) ? ['§takeBoth'] : [...maybe(0.6, '§takeProps'), ...maybe(0.4, '§takeEmits')];
    blocks.splice(random.below(2), 0, block(' setup', [...some(5, '§setup'), ...macros, ...maybe(0.15, '§expose')]));
  }
  const attribute = random.chance(0.05) ? random.pick([' lang="pug"', ' src="./a"']) : '';
  const others = [
    ...maybe(0.9, `<template${attribute}>¶  <div>${some(4, '§markup ').join('¶    ')}</div>¶</template>`),
    ...maybe(0.25, `<style>a { ${some(3, 'b: v-bind(§bound);').join(' ')} }</style>`),
  ];
  for (const other of others) blocks.splice(random.below(blocks.length + 1), 0, writer.expand(other));

  let source = random.pick(['', '', '\ufeff', '<!-- 😀 -->\n']) + blocks.join(random.pick(['\n', '\n\n', '']));
  if (random.chance(0.05)) source = nudge(random, source);
  return {
    source: random.chance(0.15) ? source.replace(/\n/g, '\r\n') : source,
    filename: random.pick(['/App.vue', '/App.vue', '\\my-app.v2.vue', "/it's é.vue", '/none', '/.vue']),
    scriptOptions: {
      isProd: random.chance(0.3),
      sourceMap: random.chance(0.1) ? false : undefined,
      babelParserPlugins: random.chance(0.05)
        ? random.pick([['decorators-legacy'], ['jsx'], ['importMeta']])
        : undefined,
    },
  };
}

module.exports = { scriptCase };
