import { statfs } from 'node:fs/promises';
import { AppError, codeOf, rootMessage } from './errors.ts';

/** Files stop this far short of a full disk, so that the database can go on recording what is sent. */
export const RESERVED_BYTES = 128 * 1024 * 1024;

const POSTGRES_DISK_FULL = '53100';

export const diskFull = () =>
  new AppError(507, 'disk_full', "The server's disk is full, so this was not saved.");

export function isDiskFull(error: unknown): boolean {
  const hasCode = ['ENOSPC', 'EDQUOT', POSTGRES_DISK_FULL].includes(codeOf(error) ?? '');
  // A database that stops leaves only words.
  return hasCode || /no space left on device/i.test(rootMessage(error));
}

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export async function requireDiskRoom(folder: string, bytes = 0): Promise<void> {
  if ((await freeBytes(folder)) - bytes < RESERVED_BYTES) throw diskFull();
}
