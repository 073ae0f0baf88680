'use strict';

// Every input in faults.jsonl, each of which upstream gets wrong.

const fs = require('fs');
const ours = require('../..');
const { compileTemplate } = require('../../sfc');
const { faults } = require('../support/cases');
const { difference } = require('../support/difference');
const { renderToString } = require('../support/render-to-string');
const { published, withEnvironment } = require('../support/upstream');

const STRICT = { strict: true, outputSourceRange: true };
const named = (name) => faults.find((fault) => fault.name === name);
const run = ({ api, source, options }, extra, compiler = ours) => compiler[api](source, { ...options, ...extra });

const WORKING_CODE = {
  'event-named-constructor': `_c('a',{on:{"constructor":f}})`,
  'event-named-proto': `_c('a',{on:{"__proto__":f}})`,
  'root-attribute-has-own-property': `_c('a',{attrs:{"hasOwnProperty":"x"}})`,
  'directive-named-value-of': '{name:"valueOf",rawName:"v-valueOf",value:(x)',
  'directive-named-proto': '{name:"__proto__",rawName:"v-__proto__",value:(x)',
  'directive-named-to-string': '{name:"toString",rawName:"v-toString",value:(x)',
  'modifier-named-constructor': '_k($event.keyCode,"constructor",undefined,$event.key,undefined)',
  'modifier-named-proto': 'modifiers:{"__proto__":true}',
  'attribute-named-constructor': `{attrs:{"constructor":"x"}}`,
  'attribute-named-proto': `{attrs:{"__proto__":"x","b":"y"}}`,
  'style-named-proto': 'staticStyle:{"__proto__":"a","constructor":"b"}',
  'exact-with-all-modifiers': 'if(!$event.metaKey)return null;return f.apply',
};

const WORKING_HTML = {
  'ssr-bound-single-quote-escape': `<p a="it's"></p>`,
  'ssr-bound-inner-double-quote': '<p a="say &quot;x&quot;"></p>',
  'ssr-prop-named-constructor': '<p></p>',
  'ssr-empty-template-if': '',
  'ssr-static-attribute-quote': '<p title="a&quot;b"></p>',
};

const STRICT_ERRORS = {
  'handler-line-comment': '// comment',
  'binding-line-comment': '// comment',
  'binding-trailing-semicolon': 'trailing semicolon',
  'binding-leading-newline': "Unexpected token 'var'",
  'model-optional-last-key': 'optional chain',
  'model-not-assignable': 'not assignable',
  'model-empty': 'value is empty',
  'object-bind-empty': 'value is empty',
  'else-branch-bad-expression': 'invalid expression: missing ) after argument list',
  'scoped-slot-bad-expression': 'invalid expression: missing ) after argument list',
  'dynamic-argument-bad': "invalid expression: Unexpected token ','",
  'nested-template-literal-pipe': 'start of a filter',
  'or-assign-in-binding': 'start of a filter',
  'attribute-name-trailing-backslash': 'backslash',
  'anonymous-async-function-handler': 'async function',
};

const STRICT_TIPS = {
  'async-arrow-handler': 'Move the function to a method',
  'for-if-once': 'Move v-for to a wrapping <template>',
  'ssr-static-style-newline': 'Write the style on one line',
  'ssr-dynamic-argument-dropped': 'v-bind="{ [a]: value }"',
};

test('each fault has a test here', () => {
  const tested = Object.keys({ ...WORKING_CODE, ...WORKING_HTML, ...STRICT_ERRORS, ...STRICT_TIPS });
  expect([...tested, 'delimiters-one-item', 'code-frame-crlf-two-roots'].sort()).toEqual(
    faults.map(({ name }) => name).sort(),
  );
});

describe.each(['development', 'production'])('in %s', (mode) => {
  const inMode = (...args) => withEnvironment(mode, () => run(...args));

  test.each(Object.entries(WORKING_CODE))('%s gives working code', (name, code) => {
    for (const extra of [{}, STRICT]) {
      const result = inMode(named(name), extra);
      expect(result).toMatchObject({ render: expect.stringContaining(code), errors: [], tips: [] });
      expect(() => new Function(result.render)).not.toThrow();
    }
  });

  test.each(Object.entries(WORKING_HTML))('%s renders', async (name, html) => {
    const { render, errors } = inMode(named(name), STRICT);
    expect([errors, inMode(named(name)).render]).toEqual([[], render]);
    expect(await renderToString({ render: new Function(render) }, { data: { a: true } })).toBe(html);
  });

  describe.each([
    ['errors', 'tips', STRICT_ERRORS],
    ['tips', 'errors', STRICT_TIPS],
  ])('strict %s', (list, otherList, expectations) => {
    test.each(Object.entries(expectations))('%s', (name, cause) => {
      const fault = named(name);
      expect(difference(inMode(fault), inMode(fault, {}, published()))).toBeUndefined();
      const result = inMode(fault, STRICT);
      expect([result[list].length, result[otherList]]).toEqual([1, []]);
      const [{ msg, start, end }] = result[list];
      expect(msg).toContain(cause);
      expect(fault.source.slice(start, end)).toMatch(/^(\{\{.*\}\}|[^\s<]+="[^"]*"|v-once)$/s);
      expect(inMode(fault, { strict: true })[list]).toEqual([`${msg.trimEnd()} (line 1, column ${start + 1})`]);
    });
  });
});

test('delimiters-one-item is a clear error', () => {
  expect(() => run(named('delimiters-one-item'))).toThrow('"delimiters" must be an array of two strings');
});

test('code-frame-crlf-two-roots gives a frame', () => {
  const fault = named('code-frame-crlf-two-roots');
  const [{ start, end }] = run(fault).errors;
  expect(ours.generateCodeFrame(fault.source, start, end)).toContain('2  |  <b></b>\n   |   ^^^^^^\n3  |  <i></i>');
});

test('__proto__ is an ordinary key in the AST', () => {
  const { attrsMap } = run(named('attribute-named-proto')).ast;
  expect(Object.entries(attrsMap)).toEqual([
    ['__proto__', 'x'],
    ['b', 'y'],
  ]);
});

test.each([
  [`<p class='a"b' style='content:"c"'/>`, '<p class="a&quot;b" style="content:&quot;c&quot;"></p>'],
  ['<template v-for="n in 2"></template><template v-if="!a">x</template><template v-else></template>', ''],
  ['<component is="b" v-if="!a"/><template v-else></template>', ''],
  ['<b v-if="!a"><component is="i"/></b><template v-else></template>', ''],
])('the server repairs hold for %s too', async (content, html) => {
  expect(await renderToString(ours.ssrCompileToFunctions(`<div>${content}</div>`), { data: { a: true } })).toBe(html);
});

describe('strict', () => {
  test('gives the ordinary diagnostics in production', () => {
    const { errors } = withEnvironment('production', () => ours.compile('<p>', STRICT));
    expect(errors).toEqual([{ msg: 'tag <p> has no matching end tag.', start: 0, end: 3 }]);
  });

  test('reports nothing new on real components, but for the warnings that are known to be right', () => {
    const known = fs.readFileSync(require.resolve('../cases/corpus-warnings.txt'), 'utf8').replace(/:\d+/g, '');
    const news = require('../support/corpus')
      .templates()
      .filter(({ name, source }) => {
        const [strict, plain] = [STRICT, { outputSourceRange: true }].map((options) => ours.compile(source, options));
        const isKnown = ({ rule }) => known.includes(`${name.replace(/\\/g, '/')} ${rule}\n`);
        const isFromVue = ({ start }) => plain.tips.some((tip) => tip.start === start);
        return difference({ ...strict, tips: strict.tips.filter((tip) => isFromVue(tip) || !isKnown(tip)) }, plain);
      });
    expect(news.map(({ name }) => name)).toEqual([]);
  });

  test('has no tip for v-once whose v-if does not read the loop', () => {
    expect(ours.compile('<p><b v-for="a in b" v-if="c.a" v-once/></p>', STRICT).tips).toEqual([]);
  });

  test('blames code that a hook broke on the root', () => {
    const { errors } = ours.compile('<p id="a"/>', { ...STRICT, modules: [{ genData: () => ')' }] });
    expect(errors).toEqual([{ msg: "The generated code does not parse: Unexpected token ')'", start: 0, end: 11 }]);
  });
});

test.each(['let\nlet', 'const { a: let } = b'])('%j is an error in production too', (code) => {
  const source = `<p @a="${code}"/>`;
  expect(withEnvironment('production', () => compileTemplate({ source }).errors)).toHaveLength(1);
});
