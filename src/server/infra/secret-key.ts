import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from './config.ts';
import type { Db } from './db/database.ts';
import { installation } from './db/tables.ts';
import { codeOf, SetupError } from './errors.ts';
import { randomToken } from './tokens.ts';
import { createVault, type Vault } from './vault.ts';

export const keyFileOf = (config: Config) => join(config.DATA_DIR, 'secret.key');

export async function readSecret(config: Config): Promise<string | undefined> {
  return config.SECRET_KEY ?? readKey(keyFileOf(config));
}

/** Opens the vault, refusing any key but the one with which this database was first used. */
export async function openVault(config: Config, db: Db): Promise<Vault> {
  const keyFile = keyFileOf(config);
  const [known] = await db.select().from(installation);
  const secret = (await readSecret(config)) ?? (known ? undefined : await createKey(keyFile));
  const vault = secret === undefined ? undefined : createVault(secret);

  if (vault && !known)
    await db.insert(installation).values({ keyFingerprint: vault.fingerprint }).onConflictDoNothing();
  const [stored] = await db.select().from(installation);
  if (!vault || stored?.keyFingerprint !== vault.fingerprint) {
    throw new SetupError(
      `This database was encrypted with another secret key. Set SECRET_KEY to that key, or put its file at ${keyFile}. Nothing was changed.`,
    );
  }
  return vault;
}

async function readKey(file: string): Promise<string | undefined> {
  try {
    return (await readFile(file, 'utf8')).trim();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

// Linking is atomic and never overwrites, so two processes that start together agree on one whole key.
async function createKey(file: string): Promise<string | undefined> {
  const draft = `${file}.${randomToken()}`;
  await writeFile(draft, `${randomToken()}\n`, { mode: 0o600, flush: true });
  try {
    await link(draft, file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
  return readKey(file);
}
