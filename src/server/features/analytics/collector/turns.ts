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

/** One turn at reading a channel's figures. What is still due at `endsAt` waits for the next. */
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

/** Undefined if the channel is gone, or must not be read yet. */
export async function beginTurn({ db, clock }: Services, channelId: string): Promise<Turn | undefined> {
  const { notBefore, failures, followersDueAt } = channelReads;
  const [found] = await db
    .select({ channel: channels, timeZone: workspaces.timeZone, failures, followersDueAt })
    .from(channelReads)
    .innerJoin(channels, eq(channels.id, channelReads.channelId))
    .innerJoin(workspaces, eq(workspaces.id, channels.workspaceId))
    .where(and(eq(channels.id, channelId), eq(channels.status, 'active'), lte(notBefore, clock())));
  if (!found || !isOnNetwork(found.channel)) return undefined;
  return { ...found, channel: found.channel, endsAt: after(clock(), TURN_LENGTH) };
}

export async function endTurn({ db, clock }: Services, turn: Turn, restMs = 0): Promise<void> {
  await db
    .update(channelReads)
    .set({ notBefore: noSoonerThan(after(clock(), restMs)), failures: 0 })
    .where(eq(channelReads.channelId, turn.channel.id));
}

/** Stops reading the channel for as long as the network asks; or all of the network's channels, if the limit is our app's. */
export async function failTurn({ db, clock }: Services, turn: Turn, error: unknown): Promise<void> {
  const refusal = error instanceof NetworkError ? error : undefined;
  const notBefore = after(clock(), refusal?.waitMs ?? waitAfterFailures(turn.failures));
  await db
    .update(channelReads)
    .set({ notBefore: noSoonerThan(notBefore), failures: turn.failures + 1 })
    .where(eq(channelReads.channelId, turn.channel.id));
  if (refusal?.scope !== 'app') return;

  const { network, sandbox } = turn.channel;
  const sameApp = db
    .select({ id: channels.id })
    .from(channels)
    .where(and(eq(channels.network, network), eq(channels.sandbox, sandbox)));
  await db
    .update(channelReads)
    .set({ notBefore: noSoonerThan(notBefore) })
    .where(inArray(channelReads.channelId, sameApp));
}

/** Keeps a longer wait, which another channel's refusal may have set meanwhile. */
const noSoonerThan = (time: Date) => sql`greatest(${channelReads.notBefore}, ${time})`;
