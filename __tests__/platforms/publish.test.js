'use strict';

// The real npm, against a registry of the test's own.

const { execFile } = require('child_process');
const { once } = require('events');
const http = require('http');
const path = require('path');
const { json } = require('stream/consumers');
const { promisify } = require('util');
const tar = require('tar');
const { Folder, ROOT } = require('../cli/support/folder');

const NAMES = ['@vtc-native/addon-a', '@vtc-native/addon-b', 'vtc-native'];

let server, packages, refused;

beforeEach(async () => {
  [packages, refused] = [new Map(), undefined];
  server = http.createServer(async (request, response) => {
    const name = decodeURIComponent(request.url.slice(1));
    if (request.method !== 'PUT') response.statusCode = packages.has(name) ? 200 : 404;
    else if (name === refused || packages.has(name)) response.statusCode = 403;
    else packages.set(name, await json(request));
    response.end(JSON.stringify(packages.get(name) ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterEach(() => server.close());

function publish(version, tagged = version) {
  const host = `127.0.0.1:${server.address().port}`;
  const folder = new Folder({ npmrc: `registry=http://${host}/\n//${host}/:_authToken=test\nupdate-notifier=false` });
  for (const name of NAMES) {
    folder.write('package/package.json', JSON.stringify({ name, version }));
    const file = folder.place(`out/${name.replace('@vtc-native', 'platforms')}-${version}.tgz`);
    tar.create({ file, cwd: folder.directory, gzip: true, sync: true }, ['package']);
  }
  // No setting of the machine may reach npm, least of all its registry.
  const env = {
    PATH: process.env.PATH,
    HOME: folder.directory,
    npm_config_userconfig: folder.path('npmrc'),
    npm_config_globalconfig: folder.path('none'),
  };
  const args = [path.join(ROOT, 'scripts/publish-release.js'), 'out', tagged];
  return promisify(execFile)(process.execPath, args, { cwd: folder.directory, env });
}

const tags = () => [...packages].map(([name, sent]) => [name, sent['dist-tags']]);

test('a release that failed half way is finished by running it again', async () => {
  refused = NAMES[1];
  await expect(publish('3.0.0')).rejects.toThrow('403');
  expect([...packages.keys()]).toEqual([NAMES[0]]);
  refused = undefined;
  await publish('3.0.0');
  expect(tags()).toEqual(NAMES.map((name) => [name, { latest: '3.0.0' }]));
});

test('a prerelease does not become the latest', async () => {
  await publish('3.0.0-beta.1');
  expect(tags()).toEqual(NAMES.map((name) => [name, { next: '3.0.0-beta.1' }]));
});

test('nothing is published under a tag for another version', async () => {
  await expect(publish('3.0.0', '3.0.1')).rejects.toThrow('version in package.json');
  expect(tags()).toEqual([]);
});
