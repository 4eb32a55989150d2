import { buffer } from 'node:stream/consumers';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { count, nextId } from '../../core/counters.ts';
import { isProcessing, pollProcessing, startProcessing } from '../../core/processing.ts';
import { asParams, LARGEST_UPLOAD, MEGABYTE } from '../../core/request.ts';
import { discardSpool, inTurn, readSpools, spool } from '../../core/spool.ts';
import { SECOND, unixSeconds } from '../../core/time.ts';
import { judgeVideo, keepVideo, type VideoLimits } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit } from './admit.ts';
import { invalidRequest, parse } from './errors.ts';
import {
  acceptImage,
  bytesSchema,
  IMAGE_CATEGORIES,
  invalidMedia,
  registerUpload,
  UPLOAD_LIFE,
} from './media.ts';

type ById = { Params: { id: string } };

const LARGEST_SEGMENT = 5 * MEGABYTE;
const VIDEO_LIMITS: VideoLimits = {
  containers: ['mp4', 'mov'],
  codecs: ['avc'],
  bytes: [1, 8192 * MEGABYTE],
  seconds: [0.5, Infinity],
  fps: [0, 60],
  aspect: [1 / 3, 3],
  width: [32, Infinity],
  height: [32, Infinity],
};

const startSchema = z.strictObject({
  media_type: z.string().regex(/^(image|video)\/[\w.+-]{1,20}$/),
  total_bytes: z.int().min(1).max(17_179_869_184),
  media_category: z.enum(['tweet_image', 'tweet_gif', 'tweet_video', 'amplify_video']),
});
const appendSchema = z.strictObject({
  media: bytesSchema,
  segment_index: z.coerce.number().int().min(0).max(999),
});
const statusSchema = z.strictObject({ command: z.literal('STATUS').optional(), media_id: z.string() });

type Session = z.infer<typeof startSchema> & {
  id: string;
  accountId: string;
  expiresAt: number;
  /** Sizes by segment index. */
  segments: Record<number, number>;
  finalized?: boolean;
  flaw?: string;
};

const sessions = (world: World) => world.journal.table<Session>('x.sessions');

export function serveChunks(app: FastifyInstance, world: World): void {
  app.post('/2/media/upload/initialize', (request, reply) => {
    count(world, 'x.upload');
    const { account } = admit(world, reply, 'initialize');
    const input = parse(startSchema, request.body);
    const category = input.media_category;
    if (isImage(category) !== input.media_type.startsWith('image/')) {
      throw invalidRequest('media_type does not suit media_category.');
    }
    if (isImage(category) && input.total_bytes > IMAGE_CATEGORIES[category].largest) {
      throw invalidRequest(`File size exceeds ${IMAGE_CATEGORIES[category].largest} bytes.`);
    }
    const expiresAt = world.now() + UPLOAD_LIFE;
    const session = { ...input, id: nextId(world), accountId: account.id, expiresAt, segments: {} };
    sessions(world).put(session.id, session);
    return view(world, session);
  });

  app.post<ById>('/2/media/upload/:id/append', { bodyLimit: LARGEST_UPLOAD }, (request, reply) => {
    const { account } = admit(world, reply, 'append');
    const { media, segment_index: index } = parse(appendSchema, request.body);
    if (media.length > LARGEST_SEGMENT)
      throw invalidRequest(`Segment size exceeds ${LARGEST_SEGMENT} bytes.`);
    return inTurn(world, request.params.id, async () => {
      const session = sessionOf(world, account, request.params.id);
      if (session.finalized) throw invalidRequest('The upload has been finalized.');
      await spool(world, `${session.id}.${index}`, [media], 0, LARGEST_SEGMENT);
      sessions(world).put(session.id, {
        ...session,
        segments: { ...session.segments, [index]: media.length },
      });
      return { data: { expires_at: unixSeconds(session.expiresAt) } };
    });
  });

  app.post<ById>('/2/media/upload/:id/finalize', (request, reply) => {
    const { account } = admit(world, reply, 'finalize');
    return inTurn(world, request.params.id, async () => {
      const session = sessionOf(world, account, request.params.id);
      if (!session.finalized) await finalize(world, account, session);
      const pending = { state: 'pending', check_after_secs: 1 };
      return view(
        world,
        session,
        isImage(session.media_category) && !isProcessing(world, session.id) ? undefined : pending,
      );
    });
  });

  app.get('/2/media/upload', (request, reply) => {
    const { account } = admit(world, reply, 'status');
    const session = sessionOf(world, account, parse(statusSchema, asParams(request.query)).media_id);
    if (!session.finalized) throw invalidRequest('The upload has not been finalized.');
    if (pollProcessing(world, session.id)) {
      return view(world, session, { state: 'in_progress', check_after_secs: 1, progress_percent: 50 });
    }
    const error = session.flaw && {
      code: 1,
      name: 'InvalidMedia',
      message: `Unsupported video ${session.flaw}`,
    };
    return view(world, session, { state: error ? 'failed' : 'succeeded', progress_percent: 100, error });
  });
}

async function finalize(world: World, account: Account, session: Session): Promise<void> {
  const { id, segments, media_category: category, total_bytes: total } = session;
  if (Object.values(segments).reduce((sum, size) => sum + size, 0) !== total) {
    throw invalidRequest('Segments do not add up to provided total file size.');
  }
  const parts = Object.keys(segments).map((index) => `${id}.${index}`);
  let flaw: string | undefined;
  if (isImage(category)) {
    const { stored } = await acceptImage(world, await buffer(readSpools(world, parts)), category);
    registerUpload(world, account, { ...stored, id }, category);
  } else {
    await spool(world, id, readSpools(world, parts), 0, total);
    const video = await judgeVideo(world, id, VIDEO_LIMITS);
    if (typeof video === 'string') flaw = video;
    else registerUpload(world, account, keepVideo(world, id, video), category);
  }
  if (category !== 'tweet_image') startProcessing(world, 'x', id);
  sessions(world).put(id, { ...session, finalized: true, flaw });
  for (const part of [id, ...parts]) discardSpool(world, part);
}

function isImage(category: string): category is keyof typeof IMAGE_CATEGORIES {
  return category in IMAGE_CATEGORIES;
}

function sessionOf(world: World, account: Account, id: string): Session {
  const session = sessions(world).get(id);
  if (session?.accountId !== account.id || session.expiresAt <= world.now()) throw invalidMedia();
  return session;
}

function view(world: World, session: Session, processing?: object) {
  return {
    data: {
      id: session.id,
      media_key: `${isImage(session.media_category) ? 3 : 7}_${session.id}`,
      size: session.total_bytes,
      expires_after_secs: Math.floor((session.expiresAt - world.now()) / SECOND),
      processing_info: processing,
    },
  };
}
