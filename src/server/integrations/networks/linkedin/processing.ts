import { z } from 'zod';
import { MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import { NetworkError } from '../outcome.ts';
import { FIRST_POLL } from '../poll-wait.ts';
import type { Sending } from '../publisher.ts';
import { addProgress, uploadedIds } from '../uploads.ts';
import { askLinkedIn, encodeUrn, isPage, type Caller } from './api.ts';
import { PROCESSING_FAILED, unlessForbidden } from './errors.ts';

const LONGEST_POLL = 5 * MINUTE;
/** How long an upload is given where its status may not be read. */
const PAUSES = { image: 10 * SECOND, video: 2 * MINUTE };

const stored = z.object({ sentAt: z.number().optional(), available: z.number().default(0) });
const asset = z.object({ status: z.string() });

/** Returns once every upload can be shown, because a post that is made sooner may be seen by nobody. */
export async function requireProcessed(caller: Caller, sending: Sending): Promise<void> {
  const ids = uploadedIds(sending);
  if (ids.length === 0) return;
  const now = sending.now().getTime();
  const { sentAt = now, available } = stored.parse(sending.progress());
  await addProgress(sending, { sentAt });
  const kind = sending.video ? 'video' : 'image';
  const waitFor = (wait: number) => new NetworkError('pending', `LinkedIn is processing the ${kind}.`, wait);

  for (const [index, id] of ids.entries()) {
    if (index < available) continue;
    const status = await readStatus(caller, kind, id);
    if (status === 'PROCESSING_FAILED') {
      await sending.saveProgress({});
      throw new NetworkError('rejected', `LinkedIn could not process the ${kind}.`).withCode(
        PROCESSING_FAILED,
      );
    }
    if (status === undefined && now < sentAt + PAUSES[kind]) throw waitFor(sentAt + PAUSES[kind] - now);
    // The wait doubles, since each question is one of as few as 100 calls a day.
    if (status !== undefined && status !== 'AVAILABLE')
      throw waitFor(Math.min(LONGEST_POLL, Math.max(FIRST_POLL, now - sentAt)));
    await addProgress(sending, { available: index + 1 });
  }
}

async function readStatus(caller: Caller, kind: keyof typeof PAUSES, id: string) {
  if (kind === 'image' && !isPage(caller.account)) return undefined;
  return (await askLinkedIn(caller, `/rest/${kind}s/${encodeUrn(id)}`, asset).catch(unlessForbidden))?.status;
}
