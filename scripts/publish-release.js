'use strict';

// Publishes the tarballs of pack-release.js. It skips those that the registry has, so it can be run again after a
// failure. It needs no dependency, as the job that may publish installs none.
// Usage: node scripts/publish-release.js <folder with the tarballs> <version>

const { execFileSync, spawnSync } = require('child_process');
const fs = require('fs');
const path = require('path');

const [folder, version] = process.argv.slice(2);
if (!version) throw new Error('Usage: node scripts/publish-release.js <folder with the tarballs> <version>');
const main = path.resolve(folder, `vtc-native-${version}.tgz`);
if (!fs.existsSync(main)) throw new Error(`${main} is missing. Is ${version} the version in package.json?`);

const platforms = fs.readdirSync(path.join(folder, 'platforms')).map((file) => path.resolve(folder, 'platforms', file));
// A prerelease must not become what a plain `npm install` takes.
const tag = version.includes('-') ? ['--tag', 'next'] : [];

// The main package goes last, so that its dependencies exist.
for (const tarball of [...platforms, main]) {
  const { name } = JSON.parse(execFileSync('tar', ['-xOf', tarball, 'package/package.json'], { encoding: 'utf8' }));
  const found = spawnSync('npm', ['view', `${name}@${version}`, 'version'], { encoding: 'utf8' });
  if (found.stdout.trim() === version) console.log(`${name}@${version} is already published.`);
  else execFileSync('npm', ['publish', tarball, '--access', 'public', ...tag], { stdio: 'inherit' });
}
