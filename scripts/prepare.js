// npm runs this before packing, and when it installs from git.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfNeeded, root, run } from './checkout.js';

// A global install from git leaves out the tools that the build needs.
if (!existsSync(join(root, 'node_modules', 'vite')))
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--global=false']);
// The source of llama.cpp, 35 MB, which is never compiled here.
rmSync(join(root, 'node_modules', 'node-llama-cpp', 'llama', 'gitRelease.bundle'), { force: true });
buildIfNeeded();
