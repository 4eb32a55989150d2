import { spawnSync } from 'node:child_process';
import { appendFile, cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { routeGroups } from '../../src/contract/index.ts';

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
  expect(builds()).toBe(true);
  expect(builds()).toBe(false);
  await appendFile(at('scripts/draw-icons.js'), '\n');
  expect(builds()).toBe(true);
});

it('builds again when a change that broke the build is undone', async () => {
  builds();
  await writeFile(at('src/broken'), '');
  builds();
  await rm(at('src/broken'));
  expect(builds()).toBe(true);
  expect(builds()).toBe(false);
});

it('develops on the address in .env, and passes on all that only the server answers', async () => {
  const vite =
    'exports.createServer = ({ server }) => (console.log(JSON.stringify(server)), process.exit());';
  await writeFile(at('node_modules/vite/index.js'), vite);
  await cp('package-lock.json', at('node_modules/.package-lock.json'));
  await writeFile(at('.env'), 'PORT=4100\nHOST=localhost\n');
  const { stdout } = spawnSync(process.execPath, [at('scripts/dev.js')], { env: {} });
  const { host, port, proxy } = JSON.parse(String(stdout));

  const isPassedOn = (path: string) => Object.keys(proxy).some((pattern) => new RegExp(pattern).test(path));
  const routes = Object.values(routeGroups).flatMap((group) => Object.keys(group));
  const paths = [...routes.map((route) => route.split(' ')[1]), '/robots.txt', '/icons/192.png'];
  expect({ host, port, missed: paths.filter((path) => !isPassedOn(path)) }).toEqual({
    host: 'localhost',
    port: 4100,
    missed: [],
  });
  expect(['/api/client.ts', '/media-gallery'].filter(isPassedOn)).toEqual([]);
});
