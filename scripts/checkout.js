// Runs before anything is installed, so it may use only Node itself.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

const BUILD_INPUTS = [
  'src',
  'package-lock.json',
  'vite.config.js',
  'scripts',
  'tsconfig.json',
  'tsconfig.build.json',
];

/** Runs a command in the project's folder, and ends this process if it fails. */
export function run(command, args, env = {}) {
  const options = {
    cwd: root,
    stdio: 'inherit',
    shell: process.platform === 'win32',
    env: { ...process.env, ...env },
  };
  const { status } = spawnSync(command, args, options);
  if (status !== 0) process.exit(status ?? 1);
}

export function installIfNeeded() {
  const installed = join(root, 'node_modules', '.package-lock.json');
  if (existsSync(installed) && isInstalled(readPackages(installed))) return;
  console.log('Installing dependencies. This happens once.');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
}

export function buildIfNeeded() {
  const stamp = join(root, 'dist', '.sources');
  const sources = fingerprint(BUILD_INPUTS);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  console.log('Building.');
  // A build that fails halfway must not pass for the one before it.
  rmSync(stamp, { force: true });
  run('npm', ['run', '--silent', 'build'], { NODE_ENV: 'production' });
  writeFileSync(stamp, sources);
}

/** npm passes a signal only to its shell, which dies and leaves us running; take that as the signal. */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGTERM'), 100).unref();
}

function isInstalled(installed) {
  const wanted = Object.entries(readPackages(join(root, 'package-lock.json')));
  return wanted.every(
    ([path, { version, optional, devOptional }]) =>
      path === '' || optional || devOptional || installed[path]?.version === version,
  );
}

function readPackages(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    if (!statSync(join(root, path)).isDirectory())
      return void hash.update(path).update(readFileSync(join(root, path)));
    for (const name of readdirSync(join(root, path)).toSorted()) add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest('hex');
}
