'use strict';

// A registry on loopback, of packages that hold only their manifest. What is tested is how they get resolved.

const { createHash } = require('crypto');
const fs = require('fs');
const http = require('http');
const os = require('os');
const path = require('path');
const tar = require('tar');

function tarballOf(manifest) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'vtc-native-'));
  fs.mkdirSync(path.join(cwd, 'package'));
  fs.writeFileSync(path.join(cwd, 'package/package.json'), JSON.stringify(manifest));
  tar.create({ cwd, file: path.join(cwd, 'tgz'), gzip: true, sync: true }, ['package/package.json']);
  const bytes = fs.readFileSync(path.join(cwd, 'tgz'));
  fs.rmSync(cwd, { recursive: true });
  return bytes;
}

/** Some package managers pass over a release that is only hours old. */
const LONG_AGO = '2020-01-01T00:00:00.000Z';

async function startRegistry() {
  const routes = new Map();
  const documents = {};
  const server = http.createServer((request, response) => {
    const body = routes.get(decodeURIComponent(request.url));
    response.writeHead(body ? 200 : 404, { 'cache-control': 'no-store' }).end(body ?? '{}');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;

  function publish(manifest) {
    const { name, version } = manifest;
    const bytes = tarballOf(manifest);
    const route = `/${name}/-/${name.split('/').pop()}-${version}.tgz`;
    const hash = (algorithm, encoding) => createHash(algorithm).update(bytes).digest(encoding);
    const dist = { tarball: url + route, shasum: hash('sha1', 'hex'), integrity: `sha512-${hash('sha512', 'base64')}` };
    const { versions, time } = documents[name] ?? {};
    documents[name] = {
      name,
      'dist-tags': { latest: version },
      versions: { ...versions, [version]: { ...manifest, dist } },
      time: { modified: LONG_AGO, ...time, [version]: LONG_AGO },
    };
    routes.set(route, bytes).set(`/${name}`, JSON.stringify(documents[name]));
  }

  return { url, publish, close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()) };
}

module.exports = { startRegistry, tarballOf };
