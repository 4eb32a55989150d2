import type { FastifyReply } from 'fastify';
import { nextId } from '../../core/counters.ts';
import { publishUnlessFaulty } from '../../core/faults.ts';
import type { Attachment, Post } from '../../core/posts.ts';
import { startProcessing } from '../../core/processing.ts';
import { Refusal } from '../../core/refusal.ts';
import { MEGABYTE } from '../../core/request.ts';
import { discardSpool } from '../../core/spool.ts';
import { judgeVideo, keepVideo, type Flaw, type VideoLimits } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { invalidToken, rateLimited, TIKTOK_ERRORS } from './errors.ts';
import { accessTokens } from './oauth.ts';

/** One direct post, from its init call on. Its id is the `publish_id`. */
export type Task = {
  id: string;
  account: Account;
  token: string;
  content: Pick<Post, 'text' | 'title' | 'format' | 'privacy' | 'options'>;
  upload?: {
    key: string;
    size: number;
    chunkSize: number;
    chunks: number;
    received: number;
    expiresAt: number;
  };
  postId?: string;
  failReason?: string;
};

/** The answer that the last call of a task gives, whether the post then goes live or fails. */
export type Receipt = { status: number; body: unknown; headers?: Record<string, string> };

export const LONGEST_VIDEO_SECONDS = 600;
export const LARGEST_VIDEO = 4096 * MEGABYTE;

const LIMITS: VideoLimits = {
  containers: ['mp4', 'mov', 'webm'],
  codecs: ['avc', 'hevc', 'vp8', 'vp9'],
  bytes: [1, LARGEST_VIDEO],
  seconds: [3, LONGEST_VIDEO_SECONDS],
  fps: [23, 60],
  width: [360, 4096],
  height: [360, 4096],
};
const FAIL_REASONS: Record<Flaw, string> = {
  format: 'file_format_check_failed',
  bytes: 'file_format_check_failed',
  seconds: 'duration_check_failed',
  fps: 'frame_rate_check_failed',
  width: 'picture_size_check_failed',
  height: 'picture_size_check_failed',
  aspect: 'picture_size_check_failed',
};

export const tasks = (world: World) => world.journal.table<Task>('tiktok.tasks');

export async function concludeVideo(world: World, reply: FastifyReply, task: Task, receipt: Receipt) {
  const video = await judgeVideo(world, task.id, LIMITS);
  const outcome = typeof video === 'string' ? FAIL_REASONS[video] : () => [keepVideo(world, task.id, video)];
  return conclude(world, reply, task, receipt, outcome);
}

/** A fail reason, or what gives the media to post. TikTok reports a failure only in the status. */
type Outcome = string | (() => Attachment[]);

export function conclude(world: World, reply: FastifyReply, task: Task, receipt: Receipt, outcome: Outcome) {
  const publish = () => settle(world, reply, task, receipt, outcome);
  return typeof outcome === 'string' ? publish() : unlessFaulty(world, reply, task, receipt, publish);
}

/** TikTok fetches files only for a call that it has taken. */
export function concludePull(
  world: World,
  reply: FastifyReply,
  task: Task,
  receipt: Receipt,
  pull: () => Promise<Outcome>,
) {
  return unlessFaulty(world, reply, task, receipt, async () =>
    settle(world, reply, task, receipt, await pull()),
  );
}

function settle(world: World, reply: FastifyReply, task: Task, receipt: Receipt, outcome: Outcome) {
  if (typeof outcome === 'string') tasks(world).put(task.id, { ...task, failReason: outcome });
  else {
    const id = nextId(world);
    world.posts.add({
      ...task.content,
      id,
      account: task.account,
      media: outcome(),
      publishedAt: world.now(),
    });
    tasks(world).put(task.id, { ...task, postId: id });
  }
  discardSpool(world, task.id);
  startProcessing(world, 'tiktok', task.id);
  reply.code(receipt.status).headers(receipt.headers ?? {});
  return receipt.body;
}

function unlessFaulty(
  world: World,
  reply: FastifyReply,
  task: Task,
  receipt: Receipt,
  publish: () => unknown,
) {
  return publishUnlessFaulty(world, reply, {
    network: 'tiktok',
    publish,
    serverError: TIKTOK_ERRORS.serverError,
    refusal: () => new Refusal(receipt.status, settle(world, reply, task, receipt, 'spam_risk_text')),
    rateLimit: rateLimited,
    expireToken() {
      accessTokens(world).end(task.token);
      return invalidToken();
    },
  });
}
