import { mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readConfig } from '../../server/infra/config.ts';
import { makeDataDir } from '../../server/infra/data-dir.ts';
import { SetupError } from '../../server/infra/errors.ts';

const INSTALL = 'demo-install';
const DRAFT = 'demo-unfinished-';
const LEFT_BY_THE_SYSTEM = ['.DS_Store', 'lost+found'];

/** Gives the demo's install inside the folder. It is filled under another name, so a half-filled one is never served. */
export async function prepareInstall(
  folder: string,
  fill: (draft: string) => Promise<void>,
): Promise<string> {
  const entries = await openFolder(folder);
  const install = join(folder, INSTALL);
  if (!entries.includes(INSTALL)) {
    const draft = await mkdtemp(join(folder, DRAFT));
    try {
      await fill(draft);
      await rename(draft, install);
    } finally {
      await remove(draft);
    }
  }
  for (const abandoned of entries.filter(isDraft)) await remove(join(folder, abandoned));
  return install;
}

async function openFolder(folder: string): Promise<string[]> {
  const refusal = (reason: string) =>
    new SetupError(`${folder} ${reason}. Unset DATA_DIR, or set it to an empty folder. Nothing was changed.`);
  if (folder === readConfig({}).DATA_DIR) throw refusal("is the real install's folder");

  await makeDataDir(folder);
  const entries = await readdir(folder);
  if (entries.some((name) => name !== INSTALL && !isDraft(name) && !LEFT_BY_THE_SYSTEM.includes(name)))
    throw refusal("holds files that are not the demo's");
  return entries;
}

const isDraft = (name: string) => name.startsWith(DRAFT);
const remove = (path: string) => rm(path, { recursive: true, force: true });
