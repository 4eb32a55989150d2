import type { FastifyInstance, FastifyReply } from 'fastify';
import { count } from '../../core/counters.ts';
import { newToken } from '../../core/credentials.ts';
import { publishUnlessFaulty } from '../../core/faults.ts';
import { startProcessing } from '../../core/processing.ts';
import { asParams, MEGABYTE, originOf, textOf } from '../../core/request.ts';
import { acceptStreams, discardSpool, inTurn, rangeOf, spool } from '../../core/spool.ts';
import { DAY } from '../../core/time.ts';
import { judgeVideo, keepVideo } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit, passingFaults, partsOf } from './admit.ts';
import { GOOGLE_ERRORS, googleError } from './errors.ts';
import { postFieldsOf, readMetadata, VIDEO_PARTS, videos, viewVideo, type Metadata } from './videos.ts';

type Session = {
  id: string;
  account: Account;
  metadata: Metadata;
  parts: string[];
  size: number;
  received: number;
  expiresAt: number;
  videoId?: string;
  refused?: boolean;
};

const ROUTE = '/upload/youtube/v3/videos';
const CHUNK_UNIT = 262_144;
const LARGEST = 256 * 1024 * MEGABYTE;
const LONGEST_SHORT_SECONDS = 180;

const { badRequest } = GOOGLE_ERRORS;
const sessions = (world: World) => world.journal.table<Session>('youtube.sessions');

export async function serveUpload(app: FastifyInstance, world: World): Promise<void> {
  app.post(ROUTE, (request, reply) => {
    count(world, 'youtube.upload');
    const { account } = admit(world, request, 'startUpload');
    if (asParams(request.query).uploadType !== 'resumable')
      throw badRequest('The sandbox takes uploadType=resumable only.');
    const size = Number(request.headers['x-upload-content-length']);
    if (!Number.isInteger(size) || size < 1 || size > LARGEST)
      throw badRequest(`X-Upload-Content-Length must be from 1 to ${LARGEST}.`);
    if (!/^(video\/|application\/octet-stream$)/.test(String(request.headers['x-upload-content-type']))) {
      throw badRequest('X-Upload-Content-Type must be video/* or application/octet-stream.');
    }
    const parts = partsOf(world, request, VIDEO_PARTS);
    const metadata = readMetadata(asParams(request.body), parts);
    const id = newToken('upload');
    sessions(world).put(id, {
      id,
      account,
      metadata,
      parts,
      size,
      received: 0,
      expiresAt: world.now() + 7 * DAY,
    });
    return reply
      .header('location', `${originOf(request)}${app.prefix}${ROUTE}?uploadType=resumable&upload_id=${id}`)
      .send();
  });
  await app.register(async (bytes) => serveBytes(bytes, world));
}

function serveBytes(app: FastifyInstance, world: World): void {
  acceptStreams(app);
  app.put(ROUTE, (request, reply) => {
    const id = textOf(asParams(request.query), 'upload_id') ?? '';
    const { 'content-range': asked, 'content-length': sent } = request.headers;
    const whole = { first: 0, end: Number(sent), total: Number(sent), length: Number(sent) };
    const range = asked === undefined ? whole : rangeOf(request);
    if (range && range.end === range.total) count(world, 'youtube.publish');
    const { account, token } = admit(world, request, 'sendBytes');

    return inTurn(world, id, async () => {
      const session = sessions(world).get(id);
      if (session?.account.id !== account.id || session.expiresAt <= world.now())
        throw GOOGLE_ERRORS.notFound();
      if (session.videoId || session.refused || asked?.startsWith('bytes */'))
        return report(world, reply, session);
      if (range?.total !== session.size || range.first > session.received) {
        throw badRequest(
          `Content-Range must agree with Content-Length, and start by byte ${session.received} of ${session.size}.`,
        );
      }
      const isLast = range.end === session.size;
      if (!isLast && range.length % CHUNK_UNIT !== 0)
        throw badRequest(`A chunk must be a multiple of ${CHUNK_UNIT} bytes.`);
      // A chunk that is sent again replaces what followed it, and may itself be cut short.
      sessions(world).put(id, { ...session, received: range.first });
      await spool(world, id, request.raw, range.first, range.length);
      if (isLast) return conclude(world, reply, session, token);
      sessions(world).put(id, { ...session, received: range.end });
      return report(world, reply, { ...session, received: range.end });
    });
  });
}

async function conclude(world: World, reply: FastifyReply, session: Session, token: string) {
  const { account, metadata } = session;
  const file = await judgeVideo(world, session.id, { containers: ['mp4', 'mov', 'webm'] });
  const close = (ending: Partial<Session>) => {
    sessions(world).put(session.id, { ...session, ...ending });
    discardSpool(world, session.id);
    return { ...session, ...ending };
  };
  const accept = (videoId: string, failureReason?: string) => {
    videos(world).put(videoId, { id: videoId, account, metadata, uploadedAt: world.now(), failureReason });
    startProcessing(world, 'youtube', videoId);
    return report(world, reply, close({ videoId }));
  };
  const id = `sbx${String(count(world, 'youtube.ids')).padStart(8, '0')}`;
  if (typeof file === 'string') return accept(id, 'invalidFile');

  return publishUnlessFaulty(world, reply, {
    ...passingFaults(world, token),
    publish() {
      const format = file.aspect <= 1 && file.seconds <= LONGEST_SHORT_SECONDS ? 'short' : 'video';
      const media = [{ ...keepVideo(world, session.id, file), id }];
      world.posts.add({ id, account, ...postFieldsOf(metadata), format, media, publishedAt: world.now() });
      return accept(id);
    },
    refusal() {
      close({ refused: true });
      return refusal();
    },
  });
}

function report(world: World, reply: FastifyReply, { videoId, refused, received, parts }: Session) {
  if (refused) throw refusal();
  const video = videos(world).get(videoId ?? '');
  if (video) return viewVideo(world, video, parts);
  reply.code(308).headers(received > 0 ? { range: `bytes=0-${received - 1}` } : {});
  return '';
}

function refusal() {
  return googleError(403, 'forbidden', 'The video could not be uploaded to this channel.', 'youtube.video');
}
