import { SECOND } from '../../../domain/time/durations.ts';
import type { Attempt } from './attempt.ts';

const MB = 1_000_000;
// A video is read a chunk at a time, so a long one weighs no more than this.
const LARGEST_CHUNK = 64 * MB;
const ROOM = { process: 768 * MB, workspace: 256 * MB };
const WAIT = 10 * SECOND;

/** The dispatcher limits calls, not bytes. This keeps many large videos at once from using up a worker's memory. */
export function hasRoomFor(attempt: Attempt, running: Attempt[]): boolean {
  // Only a fresh attempt may be put off: one that is being looked up or processed has its own clock.
  if (weigh([attempt]) === 0 || attempt.delivery.state !== 'sending' || attempt.delivery.intentAt)
    return true;
  const own = running.filter(({ delivery }) => delivery.workspaceId === attempt.delivery.workspaceId);
  return weigh(running) < ROOM.process && weigh(own) < ROOM.workspace;
}

export function waitForRoom({ move, delivery }: Attempt): Promise<void> {
  return move.postpone(WAIT, delivery.problem);
}

function weigh(attempts: Attempt[]): number {
  return attempts
    .flatMap(({ media }) => media)
    .filter(({ kind }) => kind === 'video')
    .reduce((sum, { bytes }) => sum + Math.min(bytes, LARGEST_CHUNK), 0);
}
