import { spawnSync } from 'node:child_process';
import { appendFile, cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';

const COPIED = ['scripts', 'package-lock.json', 'vite.config.js', 'tsconfig.json', 'tsconfig.build.json'];
// Stands for a build, and fails while there is a src/broken.
const build = 'node -e "process.exit(+fs.existsSync(\'src/broken\'))"';

let project: string;
const at = (path: string) => join(project, path);
const builds = () => spawnSync(process.execPath, [at('scripts/prepare.js')]).stdout.includes('Building.');

beforeEach(async () => {
  project = await mkdtemp(join(tmpdir(), 'chapisha-build-'));
  for (const path of COPIED) await cp(path, at(path), { recursive: true });
  for (const folder of ['src', 'dist', 'node_modules/vite']) await mkdir(at(folder), { recursive: true });
  await writeFile(at('package.json'), JSON.stringify({ type: 'module', scripts: { build } }));
});
afterEach(() => rm(project, { recursive: true, force: true }));

it('builds once, and again after a change to a script that the build runs', async () => {
  expect([builds(), builds()]).toEqual([true, false]);
  await appendFile(at('scripts/draw-icons.js'), '\n');
  expect(builds()).toBe(true);
});

it('builds again when a change that broke the build is undone', async () => {
  builds();
  await writeFile(at('src/broken'), '');
  builds();
  await rm(at('src/broken'));
  expect([builds(), builds()]).toEqual([true, false]);
});
