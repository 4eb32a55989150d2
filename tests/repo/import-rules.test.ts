import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import config from '../../oxlint.config.js';
import { FEATURES, WEB_LAYERS, WEB_SHARED } from '../../scripts/import-rules.js';

/** Each folder of an ordered list, with the one after it. */
const neighbours = (parent: string, list: string[]) =>
  list.slice(1).map((later, index) => [`${parent}/${list[index]}`, `${parent}/${later}`]);

const FORBIDDEN = [
  ['domain', 'contract'],
  ['domain', 'server'],
  ['contract', 'server'],
  ['web', 'server'],
  ['web', 'sandbox'],
  ['server', 'web'],
  ['server/workflows', 'sandbox'],
  ['sandbox', 'domain'],
  ['server/infra', 'server/integrations'],
  ['server/integrations', 'server/features'],
  ['server/integrations', 'server/infra/db'],
  ['server/features/support', 'server/workflows'],
  ...neighbours('server/features', FEATURES),
  ...neighbours('web', WEB_LAYERS),
  ...neighbours('web/shared', WEB_SHARED),
  ['web/features/composer', 'web/features/gallery'],
  ['web/features/gallery', 'web/features/composer'],
  ['web/features/composer/outbox', 'web/features/offline'],
  ['web/features/composer', 'web/app'],
  ['web/features/composer', 'server'],
  ['web/shared/media', 'web/features/gallery'],
];
const ALLOWED = [
  ['web/pages', 'web/features/composer'],
  ['web/features/composer/outbox', 'web/features/composer'],
  ['web/features/site', 'web/shared/site'],
  ['web/shared/media', 'web/shared/plan'],
  ['web/shared/posts', 'web/networks'],
  ['web', 'contract'],
  ['server/features/posts', 'server/features/media'],
  ['cli', 'sandbox'],
];

let project;
let findings;

const importerOf = ([from, to]) => `src/${from}/uses-${to.replaceAll('/', '-')}.ts`;
const rulesBrokenBy = (file) => findings.filter(({ filename }) => filename === file).map(({ code }) => code);

async function plant(file, target, statement = 'import { value }') {
  await mkdir(dirname(join(project, file)), { recursive: true });
  const path = relative(dirname(file), target).replace(/^(?!\.)/, './');
  await writeFile(join(project, file), `${statement} from '${path}';\nexport type Copy = typeof value;\n`);
}

beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), 'chapisha-lint-'));
  await writeFile(join(project, '.oxlintrc.json'), JSON.stringify(config));
  for (const pair of [...FORBIDDEN, ...ALLOWED]) await plant(importerOf(pair), `src/${pair[1]}/value.ts`);
  await plant('src/domain/hen.ts', 'src/domain/egg.ts');
  await plant('src/domain/egg.ts', 'src/domain/hen.ts');
  await plant('src/domain/lock.ts', 'src/domain/key.ts', 'import type { value }');
  await plant('src/domain/key.ts', 'src/domain/lock.ts', 'import type { value }');
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  findings = JSON.parse(
    spawnSync(process.execPath, [linter, '--format=json'], { cwd: project, encoding: 'utf8' }).stdout,
  ).diagnostics;
});
afterAll(() => rm(project, { recursive: true, force: true }));

it.each(FORBIDDEN)('the linter keeps %s from importing %s', (...pair) => {
  expect(rulesBrokenBy(importerOf(pair))).toContain('eslint(no-restricted-imports)');
});

it.each(ALLOWED)('the linter lets %s import %s', (...pair) => {
  expect(rulesBrokenBy(importerOf(pair))).toEqual([]);
});

it('the linter refuses a cycle', () => {
  expect(rulesBrokenBy('src/domain/hen.ts')).toContain('import(no-cycle)');
});

it('the linter refuses a cycle of types alone', () => {
  expect(rulesBrokenBy('src/domain/lock.ts')).toContain('import(no-cycle)');
});
