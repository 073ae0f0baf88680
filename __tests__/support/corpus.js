'use strict';

// Real components, from the npm packages in cases/corpus*.txt. They are fetched once into .cache/corpus.

const fs = require('fs');
const path = require('path');
const { unpackOnce } = require('./unpack');

const CORPUS_DIRECTORY = path.join(__dirname, '../../.cache/corpus');

function fetchPackage(spec) {
  const directory = path.join(CORPUS_DIRECTORY, spec.replace('/', '-'));
  unpackOnce(spec, directory, { strip: 1, filter: (name) => name.endsWith('.vue') });
  return directory;
}

function vueFilesIn(directory) {
  const names = fs.readdirSync(directory, { recursive: true }).filter((name) => name.endsWith('.vue'));
  return names.sort().map((name) => path.join(directory, name));
}

const foldersOf = (list) =>
  fs.readFileSync(path.join(__dirname, '../cases', list), 'utf8').trim().split(/\s+/).map(fetchPackage);

/** `{ name, file, source }` for each component file of the packages in a list. */
function componentsOf(list) {
  return foldersOf(list)
    .flatMap(vueFilesIn)
    .filter((file) => fs.statSync(file).isFile())
    .map((file) => ({ name: path.relative(CORPUS_DIRECTORY, file), file, source: fs.readFileSync(file, 'utf8') }));
}

const components = () => componentsOf('corpus.txt');

/** The second corpus, whose components have `<script setup>`. */
const setupComponents = () =>
  componentsOf('corpus-script-setup.txt').filter(({ source }) => /<script\b[^>]*\ssetup\b/.test(source));

/** `{ name, source }` for each HTML template, as upstream extracts it. */
function templates() {
  const { parseComponent } = require('vue-template-compiler');
  return components().flatMap(({ name, source }) => {
    const { template } = parseComponent(source);
    return template && !template.lang ? [{ name, source: template.content }] : [];
  });
}

module.exports = { CORPUS_DIRECTORY, components, foldersOf, setupComponents, templates };
