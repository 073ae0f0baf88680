'use strict';

const corpus = require('../../__tests__/support/corpus');
const { HABITS } = require('../../__tests__/support/habits');
const { HOOKED_OPTIONS } = require('../../__tests__/support/modules');
const { EARLY_VERSIONS } = require('../../__tests__/support/upstream');
const { expression, nearMiss, soup, words } = require('./expressions');
const grammar = require('./grammar');
const { Random } = require('./random');
const { twins } = require('./twins');
const { scriptCase } = require('./scripts');
const { createStyleCase } = require('./styles');

const FRAGMENTS = [
  ...words('< > </ /> " \' = [ ] :[ . : # @ {{ }} <!-- --> & \\ ` | <p> </p> </div> 😀 é'),
  ' ',
  '\n',
  '\r\n',
];
const LEGACY_VERSIONS = ['2.6.10', '2.6.11', '2.6.12', '2.6.13', '2.6.14'];

let real;

function realSources() {
  const small = (files) => files.map(({ source }) => source).filter((source) => source.length < 2500);
  return (real ??= { template: small(corpus.templates()), component: small(corpus.components()) });
}

function mutate(random, source) {
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const at = random.below(source.length + 1);
    const tagEnd = source.indexOf('>', at);
    const splice = (start, removed, added) => source.slice(0, start) + added + source.slice(start + removed);
    source = random.pick([
      () => splice(at, 1 + random.below(8), ''),
      () => splice(at, random.below(2), random.pick(FRAGMENTS)),
      () => splice(at, 0, source.substr(random.below(source.length), random.below(40))),
      () => splice(Math.max(tagEnd, 0), 0, ` ${grammar.attribute(random)}`),
      () => splice(tagEnd + 1, 0, grammar.text(random)),
      () => (random.chance(0.3) ? source.slice(0, at) : source.replace(/\r?\n/g, '\r\n')),
    ]);
  }
  return source;
}

function sourceOf(random, kind) {
  if (random.chance(0.15)) return mutate(random, random.pick(realSources()[kind]));
  const generated = grammar[kind](random);
  return random.chance(0.25) ? mutate(random, generated) : generated;
}

/** For `parse`, and then `compileScript`. */
function componentCase(random) {
  if (random.chance(0.5)) return scriptCase(random);
  return {
    source: sourceOf(random, 'component'),
    options: random.chance(0.6) ? grammar.options(random, 'parseComponent', 0.5) : undefined,
    parseOptions: grammar.options(random, 'parse'),
  };
}

/** A name from a catalogue, or the seed of a module that makes random changes. */
const hooksOf = (random) =>
  random.pick([HOOKED_OPTIONS, HABITS].map((all) => () => random.pick(Object.keys(all))).concat(random.below(1e9)));

/** The case with this number among those that all have hooks. */
function createHookedCase(number) {
  const random = new Random(number);
  return {
    api: random.pick(words('compile compile compile ssrCompile')),
    mode: random.pick(['development', 'production']),
    version: '2.7.16',
    source: sourceOf(random, 'template'),
    options: grammar.options(random, 'compile'),
    hooks: hooksOf(random),
  };
}

/** The case with this number among those that are all about scripts. */
function createScriptCase(number) {
  const random = new Random(number);
  const version = random.pick(words('2.7.16 2.7.16 2.7.16 2.7.16 2.7.15 2.7.14'));
  return { api: 'parse', mode: random.pick(['development', 'production']), version, ...scriptCase(random) };
}

function createFunctionsCase(number) {
  const random = new Random(number);
  return {
    api: random.pick(['compileToFunctions', 'ssrCompileToFunctions']),
    mode: random.pick(['development', 'development', 'production']),
    version: '2.7.16',
    source: sourceOf(random, 'template'),
    options: grammar.options(random, 'compile'),
  };
}

function createFrameCase(number) {
  const random = new Random(number);
  const source = sourceOf(random, 'component');
  const offset = () => (random.chance(0.1) ? null : random.below(source.length + 10) - 3);
  return { api: 'generateCodeFrame', source, range: [offset(), offset()] };
}

/** One case in ten is one of these. */
const SIDE_CASES = [createStyleCase, createStyleCase, createFunctionsCase, createStyleCase, createFrameCase];

/** The case with this number. It is plain JSON. */
function createCase(number) {
  if (number % 10 === 0) return SIDE_CASES[(number / 10) % SIDE_CASES.length](number);
  const random = new Random(number);
  const api = random.pick(
    words(
      'compile compile compile ssrCompile ssrCompile compileTemplate compileTemplate parseComponent parse parse expression',
    ),
  );
  if (api === 'expression') {
    const source = random.pick([soup, nearMiss, nearMiss, expression].map((it) => () => it(random)));
    const extras = grammar.options(random, 'extras', 0.3);
    return { api, source, isTS: random.chance(0.3), extras };
  }

  const mode = random.pick(['development', 'production']);
  const older = api === 'compileTemplate' || random.chance(0.4) ? EARLY_VERSIONS : LEGACY_VERSIONS;
  const version = random.chance(0.2) ? random.pick(older) : '2.7.16';
  if (api === 'parse') return { api, mode, version, ...componentCase(random) };
  if (api === 'parseComponent')
    return { api, mode, version, source: sourceOf(random, 'component'), options: grammar.options(random, api, 0.5) };

  if (api !== 'compileTemplate' && random.chance(0.04)) return { api, mode, version, ...twins(random) };

  const hooks = version === '2.7.16' && random.chance(0.2) ? hooksOf(random) : undefined;
  const templateOptions = api === 'compileTemplate' ? grammar.options(random, api, 0.4) : undefined;
  return {
    api,
    mode,
    version,
    source: sourceOf(random, 'template'),
    options: grammar.options(random, 'compile'),
    hooks,
    templateOptions,
    extras: grammar.options(random, 'extras', 0.3),
  };
}

module.exports = { createCase, createHookedCase, createScriptCase, createStyleCase };
