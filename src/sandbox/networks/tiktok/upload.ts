import type { FastifyInstance } from 'fastify';
import { count } from '../../core/counters.ts';
import { asParams, textOf } from '../../core/request.ts';
import { acceptStreams, inTurn, rangeOf, spool } from '../../core/spool.ts';
import { VIDEO_TYPES } from '../../core/videos.ts';
import type { World } from '../../core/world.ts';
import { TIKTOK_ERRORS, tiktokError } from './errors.ts';
import { concludeVideo, tasks } from './tasks.ts';

export function serveUpload(app: FastifyInstance, world: World): void {
  const { badRequest } = TIKTOK_ERRORS;
  acceptStreams(app);
  app.put('/upload/', (request, reply) => {
    const query = asParams(request.query);
    const id = textOf(query, 'upload_id') ?? '';
    const range = rangeOf(request);
    if (range && range.end === range.total) count(world, 'tiktok.publish');

    return inTurn(world, id, async () => {
      const task = tasks(world).get(id);
      const upload = task?.upload;
      if (!task || !upload || upload.key !== query.upload_token)
        throw tiktokError(404, 'not_found', 'The upload is unknown.');
      if (upload.expiresAt <= world.now())
        throw tiktokError(403, 'url_expired', 'The upload URL has expired.');
      if (!Object.values(VIDEO_TYPES).includes(request.headers['content-type'] ?? '')) {
        throw badRequest('Content-Type must be video/mp4, video/quicktime or video/webm.');
      }
      if (range?.total !== upload.size)
        throw badRequest('Content-Range must agree with Content-Length and video_size.');
      if (range.first !== upload.received) {
        reply.headers(progress(upload.received, upload.size));
        throw tiktokError(416, 'range_not_satisfiable', `${upload.received} bytes have arrived.`);
      }
      const isLast = range.first === (upload.chunks - 1) * upload.chunkSize;
      const length = isLast ? upload.size - range.first : upload.chunkSize;
      if (range.length !== length) throw badRequest(`This chunk must have ${length} bytes.`);

      await spool(world, id, request.raw, range.first, length);
      const advanced = { ...task, upload: { ...upload, received: range.end } };
      const headers = progress(range.end, upload.size);
      if (isLast) return concludeVideo(world, reply, advanced, { status: 201, body: '', headers });
      tasks(world).put(id, advanced);
      reply.code(206).headers(headers);
      return '';
    });
  });
}

function progress(received: number, size: number): Record<string, string> {
  return received > 0 ? { 'content-range': `bytes 0-${received - 1}/${size}` } : {};
}
