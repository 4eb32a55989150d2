import { and, eq, exists, inArray, lte, or, sql } from 'drizzle-orm';
import { after, MINUTE } from '../../../../domain/time/durations.ts';
import { NetworkError } from '../../../integrations/networks/outcome.ts';
import { isOnNetwork, type NetworkChannel } from '../../channels/channels.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { workspaces } from '../../workspaces/tables.ts';
import { channelReads, postFigures } from '../tables.ts';
import { waitAfterFailures } from './read-times.ts';

const TURN_LENGTH = 5 * MINUTE;
const CHANNELS_PER_ROUND = 1000;

/** One worker's sole right to read a channel, until it ends the turn or dies and the turn runs out. */
export interface Turn {
  channel: NetworkChannel;
  timeZone: string;
  endsAt: Date;
  failures: number;
  followersDueAt: Date;
}

export async function dueChannels({ db, clock }: Services): Promise<string[]> {
  const now = clock();
  const duePosts = db
    .select({ id: postFigures.deliveryId })
    .from(postFigures)
    .where(and(eq(postFigures.channelId, channels.id), lte(postFigures.dueAt, now)));
  const rows = await db
    .select({ id: channels.id })
    .from(channelReads)
    .innerJoin(channels, eq(channels.id, channelReads.channelId))
    .where(
      and(
        eq(channels.status, 'active'),
        lte(channelReads.notBefore, now),
        or(lte(channelReads.followersDueAt, now), exists(duePosts)),
      ),
    )
    .orderBy(channelReads.notBefore)
    .limit(CHANNELS_PER_ROUND);
  return rows.map(({ id }) => id);
}

export async function claimTurn({ db, clock }: Services, channelId: string): Promise<Turn | undefined> {
  const endsAt = after(clock(), TURN_LENGTH);
  const [claimed] = await db
    .update(channelReads)
    .set({ notBefore: endsAt })
    .where(and(eq(channelReads.channelId, channelId), lte(channelReads.notBefore, clock())))
    .returning({ failures: channelReads.failures, followersDueAt: channelReads.followersDueAt });
  if (!claimed) return undefined;
  const [found] = await db
    .select({ channel: channels, timeZone: workspaces.timeZone })
    .from(channels)
    .innerJoin(workspaces, eq(workspaces.id, channels.workspaceId))
    .where(eq(channels.id, channelId));
  if (!found || !isOnNetwork(found.channel)) return undefined;
  return { channel: found.channel, timeZone: found.timeZone, ...claimed, endsAt };
}

export async function endTurn({ db, clock }: Services, turn: Turn, restMs = 0): Promise<void> {
  await db
    .update(channelReads)
    .set({ notBefore: after(clock(), restMs), failures: 0 })
    .where(stillHeld(turn));
}

/** Rests the channel for as long as the network asks; or all of the network's channels, if the limit is our app's. */
export async function failTurn({ db, clock }: Services, turn: Turn, error: unknown): Promise<void> {
  const refusal = error instanceof NetworkError ? error : undefined;
  const notBefore = after(clock(), refusal?.waitMs ?? waitAfterFailures(turn.failures));
  await db
    .update(channelReads)
    .set({ notBefore, failures: turn.failures + 1 })
    .where(stillHeld(turn));
  if (refusal?.scope !== 'app') return;

  const { network, sandbox } = turn.channel;
  const sameApp = db
    .select({ id: channels.id })
    .from(channels)
    .where(and(eq(channels.network, network), eq(channels.sandbox, sandbox)));
  await db
    .update(channelReads)
    .set({ notBefore: sql`greatest(${channelReads.notBefore}, ${notBefore})` })
    .where(inArray(channelReads.channelId, sameApp));
}

function stillHeld({ channel, endsAt }: Turn) {
  return and(eq(channelReads.channelId, channel.id), eq(channelReads.notBefore, endsAt));
}
