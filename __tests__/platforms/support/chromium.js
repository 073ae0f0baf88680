'use strict';

const fs = require('fs');
const path = require('path');
const { chromium } = require('playwright-core');

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  const found = process.env.CHROME_BIN ?? candidates.find((file) => fs.existsSync(file));
  if (!found) throw new Error('Install Chromium, or set CHROME_BIN.');
  return found;
}

const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });

module.exports = { launchChromium };
