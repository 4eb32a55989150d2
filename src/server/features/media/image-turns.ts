import type { Media } from './media.ts';
import { createTurns } from './turns.ts';

// Every decoding takes one of these two turns, and takes no other while it holds it. So memory has a ceiling,
// and an ordinary picture does not wait for a large one.

/** sharp shares Node's four threads with files, name lookups and password hashing, so some are left to those. */
export const inLightTurn = createTurns({ atOnce: 2, each: 2 });
export const inHeavyTurn = createTurns({ atOnce: 1, each: 1 });

const LIGHT_PIXELS = 7e6;

/** A stored JPEG is decoded at the size asked for, however large it is. Other formats are not. */
export function inTurnFor<Result>(item: Media, work: () => Promise<Result>): Promise<Result> {
  const isLight = item.mimeType === 'image/jpeg' || item.width * item.height <= LIGHT_PIXELS;
  return (isLight ? inLightTurn : inHeavyTurn)(item.workspaceId, work);
}
