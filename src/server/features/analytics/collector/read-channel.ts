import { and, desc, eq, lte } from 'drizzle-orm';
import { HOUR } from '../../../../domain/time/durations.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import type { Account } from '../../../integrations/networks/account.ts';
import type { Metrics } from '../../../integrations/networks/metrics.ts';
import { hasRemedy } from '../../../integrations/networks/outcome.ts';
import { readsAreCapped, recordReads } from '../../billing/network-spend.ts';
import { openConnection } from '../../channels/connection.ts';
import { withChannel } from '../../channels/with-channel.ts';
import { deliveries } from '../../posts/tables.ts';
import type { Services } from '../../services.ts';
import { postFigures } from '../tables.ts';
import { countOwnAnswers, withoutOwnReplies } from './own-replies.ts';
import { recordFollowers, recordPosts } from './record.ts';
import { beginTurn, endTurn, failTurn, type Turn } from './turns.ts';

// Limits the calls made for a backlog, so that they do not use up the rate limit that publishing needs.
const BATCHES_PER_TURN = 20;

/**
 * Reads what is due for a channel. A refused token only delays the next read,
 * because a permission that figures alone need is no reason to hold its posts.
 */
export async function readChannel(services: Services, channelId: string): Promise<void> {
  const turn = await beginTurn(services, channelId);
  if (!turn) return;
  try {
    const capped = await readsAreCapped(services, turn.channel);
    if (!capped) await readDue(services, turn);
    await endTurn(services, turn, capped ? HOUR : 0);
  } catch (error) {
    services.log.warn({ err: error, channelId }, "A channel's figures could not be read");
    await failTurn(services, turn, error);
  }
}

async function readDue(services: Services, turn: Turn): Promise<void> {
  const { db, clock } = services;
  const { client } = openConnection(services, turn.channel);
  const { metrics } = client;
  let { channel } = turn;

  /** Undefined if the network refuses for good, so that the other reads can go on. */
  const ask = <Answer>(question: (account: Account) => Promise<Answer>) =>
    withChannel(services, channel, (connection) => {
      channel = { ...connection.channel, network: channel.network };
      return question(connection.account);
    }).catch((error: unknown) => {
      if (!hasRemedy(error, 'rejected')) throw error;
      services.log.warn({ err: error, channelId: channel.id }, 'A network refused to give figures');
      return undefined;
    });

  const due = await duePosts(services, channel.id, metrics);
  while (due.length > 0 && clock() < turn.endsAt) {
    const batch = due.splice(0, metrics.batchSize);
    const remoteIds = batch.map(({ remoteId }) => remoteId);
    const answers = await countOwnAnswers(db, client, idsOf(batch));
    const readAt = clock();
    const found = await ask((account) => metrics.readPosts(account, remoteIds, readAt));
    await recordReads(services, channel, 'post', [...(found?.keys() ?? [])]);
    const byDelivery = new Map(
      batch.map((sent) => [
        sent.id,
        withoutOwnReplies(client, sent, found?.get(sent.remoteId), answers.get(sent.id)),
      ]),
    );
    await recordPosts(db, { ...turn, metrics, readAt }, byDelivery);
  }

  const readAt = clock();
  if (turn.followersDueAt > readAt || readAt >= turn.endsAt) return;
  const followers = await ask((account) => metrics.readFollowers(account, readAt));
  await recordReads(services, channel, 'user', followers === undefined ? [] : [channel.remoteId]);
  await recordFollowers(db, { ...turn, metrics, readAt }, followers ?? null);
}

/** The newest first, since those are the figures that people are waiting for. */
async function duePosts({ db, clock }: Services, channelId: string, { batchSize }: Metrics) {
  const { id, remoteId, options, partCount, warning } = deliveries;
  const rows = await db
    .select({ id, remoteId, options, partCount, warning })
    .from(postFigures)
    .innerJoin(deliveries, eq(deliveries.id, postFigures.deliveryId))
    .where(and(eq(postFigures.channelId, channelId), lte(postFigures.dueAt, clock())))
    .orderBy(desc(postFigures.publishedAt))
    .limit(batchSize * BATCHES_PER_TURN);
  return rows.flatMap((row) => (row.remoteId ? [{ ...row, remoteId: row.remoteId }] : []));
}
