import { once } from 'node:events';
import { chmod, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { SECOND } from '../../../../domain/time/durations.ts';
import { SetupError } from '../../errors.ts';
import { acceptLocalCall, socketAddress } from '../../local-socket.ts';
import type { Stop } from '../../repeat.ts';

/**
 * Keeps a second process out of the folder: PGlite would let it in and lose rows.
 * The lock is a listening socket, which the system closes however its owner dies.
 */
export async function lockFolder(folder: string): Promise<Stop> {
  const address = await socketAddress(folder);
  // Two processes that both found a dead socket must not both replace it.
  const endTurn = await lockfile.lock(folder, {
    lockfilePath: join(folder, 'starting.lock'),
    stale: 5 * SECOND,
    retries: { retries: 40, factor: 1, minTimeout: 250 },
  });
  try {
    if (await answers(address)) {
      throw new SetupError(
        `Another Chapisha process is using ${folder}. Stop it, choose another DATA_DIR, or set DATABASE_URL to share a PostgreSQL database.`,
      );
    }
    const isFile = process.platform !== 'win32';
    if (isFile) await rm(address, { force: true });
    const server = createServer((socket) => acceptLocalCall(address, socket)).listen(address);
    await once(server, 'listening');
    if (isFile) await chmod(address, 0o600);
    return async () => {
      await once(server.close(), 'close');
    };
  } finally {
    await endTurn();
  }
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
