'use strict';

const fs = require('fs');
const path = require('path');

const page = fs.readFileSync(path.join(__dirname, '../../docs/rules.md'), 'utf8').replaceAll('\r\n', '\n');

function asComponent(example) {
  const code = example.replaceAll('⍽', '\u00a0').replaceAll('␍', '\r');
  return /^<(template(>| lang)|script|style)/i.test(code) ? code : `<template>${code}</template>`;
}

/** The two components of each rule in docs/rules.md, with the flags of `check` and the other files that it names. */
const RULE_EXAMPLES = page
  .split(/^### /m)
  .slice(1)
  .map((section) => {
    const [, rule, wrong, right] = /^`(.*?)`.*?<!-- wrong -->\n(.*?)<!-- right -->\n(.*?)```/s.exec(section);
    return {
      rule,
      wrong: asComponent(wrong),
      right: asComponent(right),
      flags: /^This example is checked with `(.*?)`/m.exec(section)?.[1] ?? '',
      files: Object.fromEntries([...section.matchAll(/`([\w.]+)` holds `(.*?)`/g)].map((match) => match.slice(1))),
    };
  });

module.exports = { RULE_EXAMPLES };
