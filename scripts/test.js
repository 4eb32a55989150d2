import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { buildIfNeeded, installIfNeeded, root, run } from './checkout.js';
import { findChromium } from './chromium.js';

installIfNeeded();
buildIfNeeded();
run('npx', ['vitest', 'run', ...process.argv.slice(2)]);

if (await hasBrowser()) run('npx', ['playwright', 'test']);
else {
  const rule = '!'.repeat(78);
  console.error(
    `\n${rule}\nTHE BROWSER TESTS DID NOT RUN: no Chromium was found, and none could be fetched.`,
  );
  console.error(`Install Chromium, or set CHROMIUM_PATH, and run npm test again.\n${rule}\n`);
  if (process.env.CI) process.exit(1);
}

async function hasBrowser() {
  if (findChromium()) return true;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return true;
  const options = { cwd: root, stdio: 'inherit', shell: process.platform === 'win32', timeout: 300_000 };
  return spawnSync('npx', ['playwright', 'install', 'chromium'], options).status === 0;
}
