import { z } from 'zod';
import { after, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import { pollWait } from '../poll-wait.ts';
import type { Finding, Published, Sending } from '../publisher.ts';
import { hasSettled, sameText, searchStart } from '../same-post.ts';
import { callTikTok, isGranted, profileUrl, type TikTokApp } from './api.ts';
import { explain } from './errors.ts';
import { progressOf } from './progress.ts';
import { fetchStatus } from './status.ts';

const PUBLIC = 'PUBLIC_TO_EVERYONE';
// A public post gets its id after moderation, usually within a minute. Without it there are no figures.
const MODERATION_WAIT = 3 * MINUTE;
// TikTok does not promise that its count of bytes is exact at once.
const COUNT_LAG = MINUTE;
const PASSING_FAILURES = ['internal', 'spam_risk_too_many_posts', 'auth_removed'];
const MAX_RESTARTS = 2;
const LISTED_CAPTION = 150;
const FORCED_PRIVATE =
  "Only you can see this post, because TikTok has not yet audited this site's app. You can widen its audience in TikTok.";

const listing = z.object({
  videos: z
    .array(z.object({ id: z.string(), create_time: z.number(), video_description: z.string().default('') }))
    .default([]),
});

export async function findPost(app: TikTokApp, sending: Sending, calledAt: Date): Promise<Finding> {
  const { account, options, now } = sending;
  const { publishId, upload, forcedPrivate, restarts, ticket } = progressOf(sending);
  if (!publishId) {
    // TikTok cannot post photos that it has not fetched, and whose addresses no longer work.
    if (ticket && hasSettled(calledAt, now()) && (await sending.tickets?.withdraw(ticket)))
      return { kind: 'not-sent' };
    return { kind: 'candidates', posts: await findInList(app, sending, calledAt), certain: false };
  }

  const { status, fail_reason, uploaded_bytes, publicaly_available_post_id } = await fetchStatus(
    app,
    account,
    publishId,
  );
  const processing: Finding = { kind: 'processing', waitMs: pollWait(calledAt, now()) };
  if (status === 'FAILED') {
    const reason = fail_reason ?? 'internal';
    // This site may be restarting, so a failed fetch gets all of a delivery's attempts.
    const mayPass =
      reason === 'photo_pull_failed' || (PASSING_FAILURES.includes(reason) && restarts < MAX_RESTARTS);
    return mayPass
      ? { kind: 'not-sent', reason: explain(reason) }
      : { kind: 'failed', reason: explain(reason), code: reason };
  }
  if (status !== 'PUBLISH_COMPLETE') {
    // Sending the missing bytes is safe, because one upload can make only one post.
    const lacksBytes =
      status === 'PROCESSING_UPLOAD' &&
      upload &&
      upload.lastChunk !== 'taken' &&
      (uploaded_bytes ?? Infinity) < upload.bytes;
    return lacksBytes && now() >= after(calledAt, COUNT_LAG) ? { kind: 'not-sent' } : processing;
  }

  const id = publicaly_available_post_id?.[0];
  const expectsId = options.privacy === PUBLIC && !forcedPrivate;
  if (!id && expectsId && now() < after(calledAt, MODERATION_WAIT)) return processing;
  const post = { ...published(app, account, id), ...(forcedPrivate && { warning: FORCED_PRIVATE }) };
  return { kind: 'found', post };
}

/** For photos whose answer was lost. TikTok lists only public posts, so a match for any other is not ours. */
async function findInList(app: TikTokApp, { account, text, options }: Sending, calledAt: Date) {
  const { credentials } = account;
  if (options.privacy !== PUBLIC || !isGranted(credentials, 'video.list')) return [];
  const path = '/v2/video/list/?fields=id,create_time,video_description';
  // One page holds more than an account may post in a day.
  const { videos } = await callTikTok(app, { credentials, path, body: { max_count: 20 } }, listing);
  return videos
    .filter(({ create_time }) => create_time * SECOND >= searchStart(calledAt).getTime())
    .filter(({ video_description: listed }) =>
      sameText(listed, listed.length < LISTED_CAPTION - 1 ? text : text.slice(0, listed.length)),
    )
    .map(({ id }) => published(app, account, id))
    .toReversed();
}

function published(app: TikTokApp, { handle }: Account, id: string | undefined): Published {
  const profile = profileUrl(app, handle);
  return { remoteId: id ?? null, url: id && handle ? `${profile}/video/${id}` : profile };
}
