import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { OnStop } from '../../src/server/infra/cleanup.ts';
import { reservePort } from '../../tests/support/ports.ts';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** A throwaway PostgreSQL server on loopback, with its default settings, so every commit is synced to disk. */
export async function startPostgres(onStop: OnStop) {
  const programs = findPrograms();
  const folder = await mkdtemp(join(tmpdir(), 'chapisha-postgres-'));
  onStop(() => rm(folder, { recursive: true, force: true }));
  const owner = unprivilegedOwner();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { LC_ALL: 'C' } };
  const flags = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), flags, { ...options, stdio: 'pipe' });
  const port = await reservePort();

  async function start() {
    const where = ['-D', folder, '-k', folder, '-h', '127.0.0.1', '-p', String(port)];
    const child = spawn(join(programs, 'postgres'), where, options);
    const exited = once(child, 'exit');
    let log = '';
    await new Promise((resolve, reject) => {
      child.stderr.on('data', (chunk) => {
        log = (log + chunk).slice(-2000);
        if (log.includes('ready to accept connections')) resolve(true);
      });
      child.on('exit', () => reject(new Error(`PostgreSQL stopped: ${log}`)));
    });
    return {
      pid: child.pid,
      // SIGQUIT is its immediate shutdown: nothing is flushed, and the next start replays the log.
      async crash() {
        child.kill('SIGQUIT');
        await exited;
      },
    };
  }

  let server = await start();
  onStop(() => server.crash());
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    pid: () => server.pid,
    async crashAndRestart() {
      await server.crash();
      server = await start();
    },
  };
}

function findPrograms(): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).toReversed() : [];
  const found = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ].find((folder) => existsSync(join(folder, 'initdb')));
  if (!found) throw new Error('PostgreSQL is not installed: initdb is not on the PATH.');
  return found;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}
