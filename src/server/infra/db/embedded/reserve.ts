// A full disk would stop the database, which writes even in order to read. So a file holds room back for it.
import { randomBytes } from 'node:crypto';
import { statSync, truncateSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { freeBytes, RESERVED_BYTES } from '../../disk.ts';

const SLICE = 1024 * 1024;
// As much as three files of the database's write-ahead log.
const SLICES = 48;

const reserveOf = (folder: string) => `${folder}.reserve`;
const sizeOf = (folder: string) => statSync(reserveOf(folder), { throwIfNoEntry: false })?.size ?? 0;

export async function fillReserve(folder: string): Promise<void> {
  const lacking = SLICES - Math.ceil(sizeOf(folder) / SLICE);
  if (lacking <= 0 || (await freeBytes(folder)) < RESERVED_BYTES) return;
  // Random bytes, because a disk that compresses would reserve no space for zeros.
  const slice = randomBytes(SLICE);
  for (let added = 0; added < lacking; added += 1) await appendFile(reserveOf(folder), slice);
}

/** Frees one slice of the reserved space. False once there is none left. */
export function releaseReserveSlice(folder: string): boolean {
  const size = sizeOf(folder);
  if (size > 0) truncateSync(reserveOf(folder), Math.max(0, size - SLICE));
  return size > 0;
}
