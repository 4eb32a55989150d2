import { count, nextId } from '../../../core/counters.ts';
import type { Format, Post } from '../../../core/posts.ts';
import { startProcessing } from '../../../core/processing.ts';
import { spendQuota } from '../../../core/quota.ts';
import { MEGABYTE, textOf } from '../../../core/request.ts';
import { inTurn, spool } from '../../../core/spool.ts';
import { DAY } from '../../../core/time.ts';
import type { World } from '../../../core/world.ts';
import type { Account } from '../../profiles.ts';
import { requirePageToken, type Call } from '../graph/call.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';
import {
  advanceUpload,
  isWhole,
  LARGEST_VIDEO,
  pullUpload,
  saveUpload,
  uploads,
  type Upload,
} from '../uploads.ts';
import { publish, PUBLISHING_SCOPES } from './publish.ts';

const CHUNK = 5 * MEGABYTE;
const REELS_A_DAY = 30;
const SESSION_PREFIX = '9';

/** Videos whose finish call was accepted. An invalid video gets no post. */
export const finishes = (world: World) => world.journal.table<{ postId?: string }>('facebook.finishes');

/** `/videos`, in chunks or in one call. */
export async function postVideo(call: Call, page: Account) {
  requirePageToken(call, ...PUBLISHING_SCOPES);
  const { world, params } = call;
  if (params.upload_phase === undefined) return postVideoAtOnce(call, page);
  if (params.upload_phase === 'start') {
    const size = Number(textOf(params, 'file_size'));
    if (!Number.isInteger(size) || size < 1 || size > LARGEST_VIDEO) {
      throw invalidParameter(`file_size must be from 1 to ${LARGEST_VIDEO}`);
    }
    const upload = start(world, page, 'facebook video', size);
    return { video_id: upload.id, upload_session_id: SESSION_PREFIX + upload.id, ...offsetsOf(upload) };
  }
  const id = (textOf(params, 'upload_session_id') ?? '').slice(SESSION_PREFIX.length);
  const find = () => uploadOf(world, page, 'facebook video', id);
  if (params.upload_phase === 'transfer') return inTurn(world, id, () => transfer(call, find()));
  if (params.upload_phase !== 'finish')
    throw invalidParameter('upload_phase must be start, transfer or finish');
  return finish(call, find(), 'video', () => ({ success: true }));
}

/** `/video_reels` and `/video_stories`, whose bytes go to the upload host. */
export function postUprightVideo(call: Call, page: Account, format: 'reel' | 'story') {
  requirePageToken(call, ...PUBLISHING_SCOPES);
  const { world, params, origin } = call;
  if (params.upload_phase === 'start') {
    const { id } = start(world, page, `facebook ${format}`);
    return { video_id: id, upload_url: `${origin}${world.root}/meta/rupload/video-upload/v27.0/${id}` };
  }
  if (params.upload_phase !== 'finish') throw invalidParameter('upload_phase must be start or finish');
  const upload = uploadOf(world, page, `facebook ${format}`, textOf(params, 'video_id') ?? '');
  if (format === 'reel') {
    if (params.video_state !== 'PUBLISHED')
      throw invalidParameter('The sandbox takes video_state=PUBLISHED only');
    if (!spendQuota(world, `facebook/reels/${page.id}`, REELS_A_DAY, DAY).allowed) {
      throw graphError(613, `(#613) A Page may publish ${REELS_A_DAY} reels in 24 hours.`);
    }
  }
  return finish(call, upload, format, (post) => ({ success: true, post_id: post?.id }));
}

async function postVideoAtOnce(call: Call, page: Account) {
  const { world, params } = call;
  const started = start(world, page, 'facebook video');
  const { source } = params;
  const size = Buffer.isBuffer(source) ? await spool(world, started.id, [source], 0, LARGEST_VIDEO) : 0;
  const upload = size
    ? await advanceUpload(world, started, size, size)
    : await pullUpload(world, started, textOf(params, 'file_url') ?? '');
  if (!upload) throw uploadProblem('Send a source, or a file_url that can be fetched.');
  return finish(call, upload, 'video', () => ({ id: upload.id }));
}

function start(world: World, account: Account, kind: Upload['kind'], size?: number): Upload {
  count(world, 'facebook.upload');
  return saveUpload(world, { id: nextId(world), account, kind, received: 0, size });
}

async function transfer({ world, params }: Call, upload: Upload) {
  const { id, received, size = 0 } = upload;
  const chunk = params.video_file_chunk;
  if (!Buffer.isBuffer(chunk)) throw invalidParameter('video_file_chunk must be a file');
  if (
    isWhole(upload) ||
    textOf(params, 'start_offset') !== String(received) ||
    received + chunk.length > size
  ) {
    throw uploadProblem(`The next chunk starts at ${received}, and the file ends at ${size}.`);
  }
  await spool(world, id, [chunk], received, chunk.length);
  return offsetsOf(await advanceUpload(world, upload, received + chunk.length, size));
}

function finish(call: Call, upload: Upload, format: Format, answer: (post?: Post) => unknown) {
  const { world, params } = call;
  if (!isWhole(upload)) throw uploadProblem('The upload is not complete.');
  if (finishes(world).get(upload.id)) throw invalidParameter('The video has already been published');
  const accept = (post?: Post) => {
    finishes(world).put(upload.id, { postId: post?.id });
    startProcessing(world, 'facebook', upload.id);
    return answer(post);
  };
  // Facebook accepts a bad file, and reports it in the video's status.
  if (!upload.media) return accept();
  const words =
    format === 'story'
      ? { text: '' }
      : { text: textOf(params, 'description') ?? '', title: textOf(params, 'title') };
  return publish(call, upload.account, { ...words, format, media: [upload.media] }, accept);
}

function uploadOf(world: World, page: Account, kind: Upload['kind'], id: string): Upload {
  const upload = uploads(world).get(id);
  if (upload?.account.id !== page.id || upload.kind !== kind)
    throw invalidParameter('Invalid video_id or upload_session_id');
  return upload;
}

function offsetsOf({ received, size = 0 }: Upload) {
  return { start_offset: String(received), end_offset: String(Math.min(size, received + CHUNK)) };
}

function uploadProblem(cause: string) {
  return graphError(6000, `There was a problem uploading your video file. ${cause}`);
}
