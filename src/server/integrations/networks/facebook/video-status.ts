import { z } from 'zod';
import { after, HOUR, SECOND } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import { browsable } from '../meta/auth.ts';
import type { Graph, MetaApp } from '../meta/graph.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { Accepted, Finding, Sending } from '../publisher.ts';
import { hasSettled, NOTHING_YET } from '../same-post.ts';
import { addProgress, uploadedIds } from '../uploads.ts';
import { FACEBOOK_ERRORS } from './errors.ts';
import { videoPostId } from './ids.ts';

const POLL_WAIT = 15 * SECOND;
const POST_ID_WAIT = HOUR;

// Meta's documents and its specification spell several of these differently.
const fault = z.object({ code: z.number().default(0), message: z.string().optional() });
const phase = z
  .object({
    status: z.string().optional(),
    publish_status: z.string().optional(),
    bytes_transferred: z.coerce.number().optional(),
    bytes_transfered: z.coerce.number().optional(),
    error: fault.optional(),
    errors: z.array(fault).optional(),
  })
  .default({});
const videoStatus = z.object({
  video_status: z.string(),
  uploading_phase: phase,
  processing_phase: phase,
  publishing_phase: phase,
});
type VideoStatus = z.infer<typeof videoStatus>;
const address = z.object({ post_id: z.string().optional(), permalink_url: z.string().optional() });

export const videoIdOf = (sending: Sending) => uploadedIds(sending)[0] ?? '';

export async function readStatus(graph: Graph, { credentials }: Account, id: string): Promise<VideoStatus> {
  return (
    await graph.get(credentials.accessToken, id, { fields: 'status' }, z.object({ status: videoStatus }))
  ).status;
}

/** Makes a video's last call. Facebook's taking it is noted, so that a video which has not started yet counts as on its way. */
export async function finishVideo(
  graph: Graph,
  sending: Sending,
  finish: () => Promise<unknown>,
): Promise<Accepted> {
  const isRepeat = sending.progress().finishTried === true;
  await addProgress(sending, { finishTried: true });
  try {
    await finish();
  } catch (error) {
    if (!isRepeat || !hasRemedy(error, 'rejected')) throw error;
    // A repeat is refused if the first call came through after all.
    const status = await readStatus(graph, sending.account, videoIdOf(sending)).catch(() => undefined);
    throw status && awaitsFinish(status) ? error : new NetworkError('unknown', error.message);
  }
  await addProgress(sending, { finished: true });
  return { waitMs: POLL_WAIT };
}

/** What became of a video or a reel, which its own id tells. */
export async function findVideo(
  app: MetaApp,
  graph: Graph,
  sending: Sending,
  calledAt: Date,
): Promise<Finding> {
  const { account } = sending;
  const id = videoIdOf(sending);
  const status = await readStatus(graph, account, id);
  if (!isLive(status)) return whyNotLive(sending, status, calledAt);

  const { post_id: postId, permalink_url: link } = await graph
    .get(account.credentials.accessToken, id, { fields: 'post_id,permalink_url' }, address)
    .catch((error: unknown) => {
      // Comments name the post and not the video, so its id is worth asking for again.
      if (!hasRemedy(error, 'rejected') && sending.now() < after(calledAt, POST_ID_WAIT)) throw error;
      return address.parse({});
    });
  const remoteId = videoPostId(account.id, id, postId);
  const url = browsable(app, 'www', link) ?? `${app.site('www')}/reel/${id}`;
  return { kind: 'found', post: { remoteId, url } };
}

export function isLive({ publishing_phase: { status = '', publish_status: result } }: VideoStatus): boolean {
  return /^completed?$/.test(status) && (result ?? 'published') === 'published';
}

export function whyNotLive(sending: Sending, status: VideoStatus, calledAt: Date): Finding {
  const phases = [status.uploading_phase, status.processing_phase, status.publishing_phase];
  const [cause] = phases.flatMap(({ error, errors }) => error ?? errors ?? []);
  const states = [status.video_status, ...phases.flatMap((one) => [one.status, one.publish_status])];
  if (
    cause ||
    states.some((state) => state === 'error' || state === 'expired' || state === 'upload_failed')
  ) {
    const said = `Facebook could not process the video: ${cause?.message ?? 'it gave no reason.'}`;
    return {
      kind: 'failed',
      reason: FACEBOOK_ERRORS[cause?.code ?? 0]?.[1] ?? said,
      code: cause?.code?.toString(),
    };
  }
  const isWorking =
    sending.progress().finished === true ||
    status.video_status === 'processing' ||
    status.publishing_phase.status === 'in_progress';
  if (isWorking) return { kind: 'processing', waitMs: POLL_WAIT };
  // One upload is one video however often it is finished, so the same call may be made again.
  return awaitsFinish(status) && hasSettled(calledAt, sending.now()) ? { kind: 'not-sent' } : NOTHING_YET;
}

const awaitsFinish = ({ processing_phase, publishing_phase }: VideoStatus) =>
  processing_phase.status === 'not_started' && publishing_phase.status === 'not_started';
