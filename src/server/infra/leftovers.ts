// What a killed process left is known by its age, since work in progress keeps its files fresh.
// File times go by the machine's clock.
import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { MINUTE } from '../../domain/time/durations.ts';
import { codeOf } from './errors.ts';

const ABANDONED_AFTER = 10 * MINUTE;

/** Keeps touching the path, so that it is not removed as a leftover. Returns the function that stops this. */
export function keepInUse(path: string): () => void {
  const timer = setInterval(() => void utimes(path, new Date(), new Date()).catch(() => {}), MINUTE).unref();
  return () => clearInterval(timer);
}

/** With `isAlone`, no other process can be working there, so whatever is older than this one is left over too. */
export async function leftoversIn(folder: string, isAlone = false): Promise<string[]> {
  const before = Math.max(Date.now() - ABANDONED_AFTER, isAlone ? performance.timeOrigin : 0);
  const paths: string[] = [];
  for (const name of (await readdir(folder).catch(unlessGone)) ?? []) {
    const entry = await stat(join(folder, name)).catch(unlessGone);
    if (entry && entry.mtimeMs < before) paths.push(join(folder, name));
  }
  return paths;
}

export async function removeLeftovers(folder: string, isAlone = false): Promise<void> {
  for (const path of await leftoversIn(folder, isAlone)) await rm(path, { recursive: true, force: true });
}

function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}
