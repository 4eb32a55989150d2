import { statfs } from 'node:fs/promises';
import { AppError, codeOf, rootMessage } from './errors.ts';

/** Files stop this far short of a full disk, so that the database can go on recording what is sent. */
export const RESERVED_BYTES = 128 * 1024 * 1024;

const POSTGRES_DISK_FULL = '53100';

export const diskFull = () =>
  new AppError(507, 'disk_full', "The server's disk is full, so this was not saved.");

export function isDiskFull(error: unknown): boolean {
  const hasCode = ['ENOSPC', 'EDQUOT', POSTGRES_DISK_FULL, 'disk_full'].includes(codeOf(error) ?? '');
  // When the embedded database stops, its error has a message but no code.
  return hasCode || /no space left on device/i.test(rootMessage(error));
}

/** A fault of ours, in words for a user. */
export const describeFault = (error: unknown) =>
  isDiskFull(error) ? "The server's disk is full." : 'Something went wrong on our side.';

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export async function requireDiskRoom(folder: string, bytes = 0): Promise<void> {
  if ((await freeBytes(folder)) - bytes < RESERVED_BYTES) throw diskFull();
}

/** For `catch` on a write that may be skipped, so that pages can still be read on a full disk. */
export function unlessDiskFull(error: unknown): undefined {
  if (!isDiskFull(error)) throw error;
}
