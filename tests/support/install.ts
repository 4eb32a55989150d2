import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { reservePort } from './ports.ts';

/** The settings of a new, empty install: on PostgreSQL when TEST_DATABASE_URL is set, else embedded. */
export async function newInstall(blankDataDir?: string) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'chapisha-test-'));
  // For a thousand small files, the synchronous calls cost a fraction of the others.
  if (blankDataDir) cpSync(blankDataDir, DATA_DIR, { recursive: true });
  const PORT = String(await reservePort());
  return {
    origin: `http://127.0.0.1:${PORT}`,
    // Otherwise whichever test came first would have an operator for its customer.
    env: { DATA_DIR, PORT, FIRST_OPERATOR: 'off', DATABASE_URL: await newPostgresDatabase() },
    remove: async () => rmSync(DATA_DIR, { recursive: true, force: true }),
  };
}

async function newPostgresDatabase() {
  if (!process.env.TEST_DATABASE_URL) return undefined;
  const url = new URL(process.env.TEST_DATABASE_URL);
  const client = new pg.Client(url.href);
  await client.connect();
  url.pathname = `test_${randomUUID().replaceAll('-', '')}`;
  await client.query(`create database ${url.pathname.slice(1)}`);
  await client.end();
  return url.href;
}
