'use strict';

// An app made of components from the corpus.

const { createHash } = require('crypto');
const fs = require('fs');
const path = require('path');

/** Whether a component builds with no preprocessor, and with no other file of its package. */
function isSelfContained({ file, source }) {
  const { compileScript, compileStyle, compileTemplate, parse } = require('vue/compiler-sfc');
  // A computed request makes webpack read a folder of the package.
  if (/require\.context|\b(import|require)\s*\((?!\s*(['"])[^'"]*\2\s*\))/.test(source)) return false;
  try {
    const descriptor = parse({ source, filename: file, sourceMap: false });
    const { template, script, scriptSetup, styles } = descriptor;
    if (!template || [template, script, scriptSetup].some((block) => block?.lang || block?.src)) return false;
    if (styles.some((style) => style.src || style.module)) return false;
    if (script || scriptSetup) {
      require('@babel/parser').parse(compileScript(descriptor, { id: 'id' }).content, { sourceType: 'module' });
    }
    const plainStyles = styles.filter(({ lang = 'css' }) => lang === 'css');
    if (plainStyles.some(({ content }) => content.includes('@import'))) return false;
    const results = [
      compileTemplate({ source: template.content, filename: file, prettify: false }),
      ...plainStyles.map(({ content }) => compileStyle({ source: content, filename: file, id: 'id' })),
    ];
    return results.every(({ errors }) => errors.length === 0);
  } catch {
    return false;
  }
}

/** The same `count` components on every run, from all over the corpus. `Infinity` takes all that are usable. */
function pickComponents(count, isWanted) {
  const rank = (name) => createHash('sha256').update(name.replaceAll(path.sep, '/')).digest().readUInt32BE();
  const all = require('../../__tests__/support/corpus').components();
  const shuffled = all
    .map((component) => ({ ...component, rank: rank(component.name) }))
    .sort((a, b) => a.rank - b.rank);
  const picked = [];
  for (const component of shuffled) {
    if (isWanted(component) && isSelfContained(component) && picked.push(component) === count) return picked;
  }
  if (count === Infinity) return picked;
  throw new RangeError(`The corpus has only ${picked.length} usable components.`);
}

/** Returns the number of components. */
function writeApp(directory, count, isWanted = () => true) {
  const lines = pickComponents(count, isWanted).map(({ source }, index) => {
    fs.writeFileSync(path.join(directory, `C${index}.vue`), source);
    return `export { default as C${index} } from './C${index}.vue';\n`;
  });
  fs.writeFileSync(path.join(directory, 'main.js'), lines.join(''));
  fs.writeFileSync(path.join(directory, 'package.json'), '{ "private": true }');
  return lines.length;
}

module.exports = { writeApp };
