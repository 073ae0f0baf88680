'use strict';

const { Folder } = require('./support/folder');

function check(content, { file = 'A.vue', args = [], env } = {}) {
  const { status, stdout } = new Folder({ [file]: content }).cli(['check', '--json', file, ...args], { env });
  return { status, ...JSON.parse(stdout) };
}
const places = (...args) => check(...args).problems.map(({ line, column }) => `${line}:${column}`);

/** The line above each row of carets, and the carets, without the gutter. */
function marked(content) {
  const rows = new Folder({ 'A.vue': content }).cli(['check']).stdout.split('\n');
  const text = (row) => row.slice(row.indexOf('|') + 2);
  return rows.flatMap((row, index) => (/^ +\| +\^+$/.test(row) ? [text(rows[index - 1]), text(row)] : []));
}

describe('line and column', () => {
  const component =
    '<script>\nexport default {}\n</script>\n\n<template>\n  <div>\n    <p>{{ a b }}</p>\n  </div>\n</template>\n';

  test.each([
    ['LF', component, '7:8'],
    ['CRLF', component.replaceAll('\n', '\r\n'), '7:8'],
    ['CR', component.replaceAll('\n', '\r'), '7:8'],
    ['a BOM', `\uFEFF${component}`, '7:8'],
    ['a BOM on the same line', '\uFEFF<template><p>{{ a b }}</p></template>', '1:14'],
    ['tabs', component.replaceAll('  ', '\t'), '7:6'],
    ['an indented template', component.replace(/^/gm, '    '), '7:12'],
    ['CJK text', component.replace('<div>', '<div>你好').replace('<p>', '世界<p>'), '7:10'],
    ['an emoji, of two UTF-16 units', component.replace('<p>', '😀<p>'), '7:10'],
    [
      'all at once',
      `\uFEFF${component.replace('<p>', '世界<p>').replaceAll('  ', '\t').replaceAll('\n', '\r\n\t')}`,
      '7:9',
    ],
  ])('with %s', (_, content, place) => expect(places(content)).toEqual([place]));

  test('in an HTML file that starts with blank lines', () => {
    expect(places('\r\n\r\n  <p :a="b c"></p>', { file: 'a.html' })).toEqual(['3:6']);
  });

  test('of an error without a range, at the start of the template', () => {
    expect(places('<template>\n\n  text\n</template>')).toEqual(['3:3']);
  });

  test('of an unclosed tag, once', () => {
    expect(places('<template>\n  <div><span></div>\n</template>')).toEqual(['2:8']);
    expect(places('\n<template>\n  <div></div>\n')).toEqual(['2:1']);
  });
});

describe('the code frame', () => {
  test('follows the place and the message', () => {
    const { stdout } = new Folder({
      'A.vue': '<template>\r\n\t<p>\r\n\t\t<i v-else></i>\r\n\t</p>\r\n</template>',
    }).cli(['check']);
    expect(stdout.split('\n')).toEqual([
      'A.vue:3:6: error: v-else used on element <i> without corresponding v-if.',
      '  1 | <template>',
      '  2 |     <p>',
      '  3 |         <i v-else></i>',
      '    |            ^^^^^^',
      '  4 |     </p>',
      '',
      'Checked 1 file: 1 error, 0 warnings.',
      '',
    ]);
  });

  test('gives wide characters two columns, and combining ones none', () => {
    expect(marked('<template>\n<p title="中文e\u0301😀">{{ 漢 字 }}</p>\n</template>')).toEqual([
      '<p title="中文e\u0301😀">{{ 漢 字 }}</p>',
      `${' '.repeat(19)}${'^'.repeat(11)}`,
    ]);
  });

  test('marks each line of a range', () => {
    expect(marked('<template>\n<p>{{ a\n  b }}</p>\n</template>')).toEqual([
      '<p>{{ a',
      '   ^^^^',
      '  b }}</p>',
      '  ^^^^',
    ]);
  });

  test('shows only a window of a long line', () => {
    const filler = '<br>'.repeat(500);
    const [line, carets] = marked(`<template><p>${filler}{{ a b }}${filler}</p></template>`);
    expect(line).toMatch(/^….{120}…$/);
    expect(line.slice(carets.indexOf('^'), carets.length)).toBe('{{ a b }}');
  });

  test('passes no control character on', () => {
    expect(new Folder({ 'a.html': '<p>{{ a \x1b[2J }}</p>' }).cli(['check']).stdout).not.toContain('\x1b');
  });
});

test('--json gives ranges and totals, in production too', () => {
  expect(check('<template>\n<p>{{ a b }}</p>\n</template>', { env: { NODE_ENV: 'production' } })).toEqual({
    status: 1,
    files: 1,
    errors: 1,
    warnings: 0,
    skipped: [],
    problems: [
      {
        file: 'A.vue',
        line: 2,
        column: 4,
        endLine: 2,
        endColumn: 13,
        severity: 'error',
        message: expect.stringContaining('invalid expression'),
      },
    ],
  });
});

test('warnings, even those that Vue only prints, are reported and do not fail', () => {
  const report = check('<template><p><my-item v-for="a in b" /><i v-on.stop="c" /></p></template>');
  expect(report).toMatchObject({ status: 0, errors: 0, warnings: 2 });
});

test('is strict inside scoped slots, where it allows TypeScript if the script has it', () => {
  const template = '<template><x #default="{ a }">{{ a as string }}</x></template>';
  const typed = `${template}<script lang="ts"></script>`;
  expect([places(template), places(typed)]).toEqual([['1:31'], []]);
  expect(places(typed, { args: ['--vue-version', '2.6.14'] })).toEqual([]);
});

test('the rules see TypeScript as the adapters build it', () => {
  const listeners = '@a="panel!.open" @b="(panel as Panel)?.open" :c="(window as any).d" :e="f as string | null"';
  const { problems } = check(`<template><p ${listeners} /></template><script lang="ts"></script>`);
  expect(problems.map(({ rule }) => rule)).toEqual(['uncalled-handler', 'prefixed-global']);
});

test("each file is judged for its own package's Vue", () => {
  const component = '<template><p>{{ a?.b }}</p></template>';
  const folder = new Folder({ 'A.vue': component, 'old/B.vue': component }).link({ vue: 'vue' });
  folder.write('old/node_modules/vue/package.json', '{ "name": "vue", "version": "2.6.14" }');
  const { problems } = JSON.parse(folder.cli(['check', '--json']).stdout);
  expect(problems).toMatchObject([{ file: expect.stringContaining('B.vue'), rule: 'unlowered-syntax' }]);
});

test.each([
  ['no template', '<script>export default {}</script>'],
  ['a template in another file', '<template src="./a.html" />'],
  ['a custom block that is not HTML', '<template><p /></template><docs>Use <my-tag> here.</docs>'],
  ['lang="html"', '<template lang="html"><p /></template>'],
  ['sound pug', '<template lang="pug">\n  p(v-if="a<b") x\n  p(v-else) y\n</template>'],
])('accepts a component with %s', (_, content) => {
  expect(check(content)).toMatchObject({ status: 0, files: 1, problems: [] });
});

describe('pug', () => {
  test('an error in the output is put at the block, and framed in the HTML', () => {
    const content = '<template lang="pug">\n  div\n    p(v-else)\n</template>';
    expect(places(content)).toEqual(['2:3']);
    expect(marked(content)).toEqual(['<div><p v-else></p></div>', '        ^^^^^^']);
  });

  test('a syntax error is put on its line', () => {
    const { status, problems } = check('\n<template lang="pug">\n  div\n    p\n    ]\n</template>');
    expect([status, problems]).toMatchObject([1, [{ line: 5, column: 5, message: expect.stringMatching(/^pug: /) }]]);
  });
});

test('leaves out whole HTML pages unless they are named', () => {
  const folder = new Folder({
    'public/index.html': '<!DOCTYPE html>\n<html><script></script></html>',
    'a.html': '<p></p>',
  });
  expect(folder.cli(['check'])).toMatchObject({
    status: 0,
    stdout: 'Checked 1 file: 0 errors, 0 warnings, 1 HTML page left out.\n',
  });
  expect(folder.cli(['check', 'public/index.html']).status).toBe(1);
  expect(folder.cli(['check', 'public']).status).toBe(2);
});

test('leaves out the pages of other template languages too', () => {
  const pages = [
    '{% extends "base.html" %}\n{% block a %}<p>{{ a|upper }}</p>{% endblock %}',
    '<!-- a licence -->\n<!doctype html><html><script></script></html>',
    '{{#each a}}<p></p>{{/each}}',
    '{{ define "a" }}<p></p>{{ end }}',
    '<% if (a) { %><p></p><% } %>',
    '<p *ngIf="a"></p><p></p>',
  ];
  const folder = new Folder({
    ...Object.fromEntries(pages.map((page, n) => [`${n}.html`, page])),
    'a.html': '<p>{{ !a }}{{!b}} 5%</p>',
  });
  expect(folder.cli(['check']).stdout).toBe('Checked 1 file: 0 errors, 0 warnings, 6 HTML pages left out.\n');
});
