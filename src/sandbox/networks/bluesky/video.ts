import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { count } from '../../core/counters.ts';
import { isProcessing, pollProcessing, startProcessing } from '../../core/processing.ts';
import { spendQuota } from '../../core/quota.ts';
import { Refusal } from '../../core/refusal.ts';
import { DAY } from '../../core/time.ts';
import { judgeVideo, keepVideo, type VideoLimits } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { blobRef, findBlob, keepBlob, withUpload } from './blobs.ts';
import { failure, invalidRequest, parse } from './errors.ts';
import { LARGEST_VIDEO, type BlobRef } from './lexicon.ts';
import { authenticate } from './tokens.ts';

type Job = { jobId: string; did: string; blob?: BlobRef; flaw?: string };

const LIMITS: VideoLimits = { containers: ['mp4'], seconds: [0, 600] };
/** Bluesky does not publish the allowance. */
const VIDEOS_A_DAY = 25;
const NO_ALLOWANCE = {
  error: 'daily_vid_limit_exceeded',
  message: 'User has exceeded daily upload videos limit',
};

const uploadSchema = z.object({ did: z.string(), name: z.string().min(1) });

const jobs = (world: World) => world.journal.table<Job>('bluesky.jobs');
const allowance = (world: World, { id }: Account, cost: number) =>
  spendQuota(world, `bluesky/videos/${id}`, VIDEOS_A_DAY, DAY, cost);

export function serveVideoService(app: FastifyInstance, world: World): void {
  app.get('/app.bsky.video.getUploadLimits', (request) => {
    const { remaining } = allowance(world, authenticate(world, request, 'service').account, 0);
    return {
      canUpload: remaining > 0,
      remainingDailyVideos: remaining,
      remainingDailyBytes: remaining * LARGEST_VIDEO,
      ...(remaining === 0 && NO_ALLOWANCE),
    };
  });

  app.post('/app.bsky.video.uploadVideo', async (request) => {
    count(world, 'bluesky.upload');
    const { account, lxm } = authenticate(world, request, 'service');
    const { did } = parse(uploadSchema, request.query);
    if (did !== account.id || lxm !== 'com.atproto.repo.uploadBlob') {
      throw failure(401, 'AuthenticationRequired', 'The token is not for uploading blobs to this repo');
    }
    if (request.headers['content-type'] !== 'video/mp4')
      throw invalidRequest('Content-Type must be video/mp4');
    if (!allowance(world, account, 1).allowed) throw new Refusal(429, NO_ALLOWANCE);
    return withUpload(world, request, LARGEST_VIDEO, (jobId) => startJob(world, account, jobId));
  });

  app.get('/app.bsky.video.getJobStatus', ({ query }) => {
    const job = jobs(world).get(parse(z.object({ jobId: z.string() }), query).jobId);
    if (!job) throw failure(404, 'NotFound', 'Job not found');
    const { jobId, did } = job;
    return {
      jobStatus: pollProcessing(world, jobId)
        ? { jobId, did, state: 'JOB_STATE_ENCODING', progress: 50 }
        : outcomeOf(job),
    };
  });
}

/** A bad file is accepted, and fails in its status. */
async function startJob(world: World, account: Account, jobId: string) {
  const video = await judgeVideo(world, jobId, LIMITS);
  const job: Job = { jobId, did: account.id };
  let isKnown = false;
  if (typeof video === 'string') job.flaw = video;
  else {
    job.blob = blobRef(video.file.slice(0, 64), 'video/mp4', video.bytes);
    isKnown = findBlob(world, account, job.blob) !== undefined;
    keepBlob(world, account, job.blob, { media: keepVideo(world, jobId, video), jobId });
  }
  jobs(world).put(jobId, job);
  // A video that it has already needs no processing, unless the controls ask for some.
  startProcessing(world, 'bluesky', jobId, isKnown ? 0 : 1);
  if (isProcessing(world, jobId)) return { jobId, did: account.id, state: 'JOB_STATE_CREATED' };
  throw new Refusal(409, { ...outcomeOf(job), error: 'already_exists', message: 'Video already processed' });
}

function outcomeOf({ flaw, ...job }: Job) {
  if (!flaw) return { ...job, state: 'JOB_STATE_COMPLETED', progress: 100 };
  return { ...job, state: 'JOB_STATE_FAILED', error: 'invalid_video', message: `Unsupported video ${flaw}` };
}
