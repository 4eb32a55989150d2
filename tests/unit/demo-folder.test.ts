import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { prepareInstall } from '../../src/cli/demo/folder.ts';
import { demoSettings } from '../../src/cli/demo/settings.ts';
import { readConfig } from '../../src/server/infra/config.ts';

let folder: string;
beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'chapisha-test-'))));
afterEach(() => rm(folder, { recursive: true }));

it("takes none of a real install's settings", () => {
  const real = {
    DATABASE_URL: 'postgres://unused',
    X_CLIENT_ID: 'id',
    X_CLIENT_SECRET: 'secret',
    SANDBOX: 'off',
  };
  expect(readConfig(demoSettings(real))).toEqual({
    ...readConfig({ SANDBOX: 'on', REAL_ACCOUNTS: 'off' }),
    DATA_DIR: resolve('chapisha-demo-data'),
  });
});

it('refuses a folder that holds another install, and leaves it as it was', async () => {
  await writeFile(join(folder, 'secret.key'), 'key');
  await expect(prepareInstall(folder, vi.fn())).rejects.toThrow("holds files that are not the demo's");
  expect(await readdir(folder)).toEqual(['secret.key']);
});

it('fills the folder once, and starts over after a failure', async () => {
  const fill = vi.fn().mockRejectedValueOnce(new Error('Cut short'));
  await expect(prepareInstall(folder, fill)).rejects.toThrow('Cut short');
  expect(await prepareInstall(folder, fill)).toBe(await prepareInstall(folder, fill));
  expect(fill).toHaveBeenCalledTimes(2);
  expect(await readdir(folder)).toHaveLength(1);
});
