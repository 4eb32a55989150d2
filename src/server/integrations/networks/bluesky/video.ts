import { z } from 'zod';
import { after, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import { callNetwork, readAnswer, type Answer } from '../call-network.ts';
import { NetworkError } from '../outcome.ts';
import type { OutgoingVideo, Sending } from '../publisher.ts';
import { addProgress, forgetStaleUploads } from '../uploads.ts';
import { callBluesky, type Session } from './api.ts';
import { blueskyError } from './errors.ts';
import { newKey } from './record-keys.ts';

const CHUNK = 4 * 1024 * 1024;
const UPLOAD_TIME = 25 * MINUTE;

const bareJob = z.object({
  jobId: z.string(),
  state: z.string().optional(),
  blob: z.looseObject({}).optional(),
  error: z.string().optional(),
  message: z.string().optional(),
});
const job = z.union([z.object({ jobStatus: bareJob }).transform(({ jobStatus }) => jobStatus), bareJob]);

/** Gives the video's blob once Bluesky's video service has made it playable, and throws `pending` until then. */
export async function uploadVideo(session: Session, sending: Sending, video: OutgoingVideo): Promise<object> {
  await forgetStaleUploads(sending);
  const { jobId } = z.object({ jobId: z.string().optional() }).parse(sending.progress());
  const status = jobId ? await readJob(session, jobId) : await beginJob(session, sending, video);
  if (status.blob) return status.blob;
  if (status.state === 'JOB_STATE_FAILED') {
    await sending.saveProgress({});
    throw new NetworkError(
      'rejected',
      `Bluesky could not use the video: ${status.message ?? status.error ?? 'it gave no reason'}.`,
    );
  }
  await addProgress(sending, { jobId: status.jobId });
  throw new NetworkError('pending', 'Bluesky is processing the video.');
}

/** With this, the video service may store one account's blobs on that account's server. */
export async function askServiceToken(session: Session, now: Date): Promise<string> {
  const query = {
    aud: `did:web:${new URL(session.server).hostname}`,
    lxm: 'com.atproto.repo.uploadBlob',
    exp: String(Math.floor(after(now, 30 * MINUTE).getTime() / SECOND)),
  };
  const { token } = await callBluesky(
    session,
    'com.atproto.server.getServiceAuth',
    { query },
    z.object({ token: z.string() }),
  );
  return token;
}

async function beginJob(session: Session, { account, now }: Sending, video: OutgoingVideo) {
  const token = await askServiceToken(session, now());
  const names = new URLSearchParams({ did: account.id, name: `${newKey(now())}.mp4` }).toString();
  return jobIn(
    await callNetwork('Bluesky', `${session.hosts.video()}/xrpc/app.bsky.video.uploadVideo?${names}`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'video/mp4',
        'content-length': String(video.bytes),
      },
      body: chunksOf(video),
      duplex: 'half',
      // Otherwise fetch keeps a copy of the whole body, in case it must send it again.
      redirect: 'error',
      signal: AbortSignal.timeout(UPLOAD_TIME),
    }),
  );
}

async function readJob({ hosts }: Session, jobId: string) {
  const url = `${hosts.video()}/xrpc/app.bsky.video.getJobStatus?jobId=${encodeURIComponent(jobId)}`;
  return jobIn(await callNetwork('Bluesky', url, {}));
}

function jobIn(answer: Answer) {
  // A video that it has seen before is refused, but the refusal names its job.
  if (answer.status < 300 || job.safeParse(answer.body).data?.jobId)
    return readAnswer('Bluesky', job, answer);
  const error = blueskyError(answer);
  // The service has its own token, so its 401 says nothing about the account's sign-in.
  if (error.remedy !== 'reconnect') throw error;
  throw new NetworkError(
    'rejected',
    "Bluesky would not take a video from this account. Confirm the account's email address in Bluesky, or try tomorrow.",
  );
}

async function* chunksOf({ bytes, read }: OutgoingVideo) {
  for (let start = 0; start < bytes; start += CHUNK) yield await read(start, Math.min(bytes, start + CHUNK));
}
