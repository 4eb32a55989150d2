import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { findAnywhere, numberOf } from '../core/accounts.ts';
import { mediaFolder } from '../core/images.ts';
import { entryOf } from '../core/request.ts';
import { VIDEO_TYPES } from '../core/videos.ts';
import type { World } from '../core/world.ts';
import { pageErrors } from './layout.ts';

type ByFile = { Params: { file: string } };

const AVATAR_COLOURS = ['#0f766e', '#9a3412', '#6d28d9'];

// The app shows these files, and a sandbox run on its own has another origin.
const FILE_HEADERS = { 'cache-control': 'max-age=86400', 'cross-origin-resource-policy': 'cross-origin' };

export function serveFiles(app: FastifyInstance, world: World): void {
  app.get<ByFile>('/media/:file', async (request, reply) => {
    const [file = '', format = ''] = /^[0-9a-f]{64}\.([a-z4]+)$/.exec(request.params.file) ?? [];
    const path = join(mediaFolder(world), file);
    const size = file && (await stat(path).catch(() => undefined))?.size;
    if (!size) throw pageErrors(world).notFound();

    const part = partAsked(request.headers.range, size);
    const { start, end } = part ?? { start: 0, end: size - 1 };
    if (start > end) return reply.code(416).header('content-range', `bytes */${size}`).send();
    if (part) reply.code(206).header('content-range', `bytes ${start}-${end}/${size}`);
    return reply
      .headers({ ...FILE_HEADERS, 'accept-ranges': 'bytes', 'content-length': end - start + 1 })
      .type(entryOf(VIDEO_TYPES, format) ?? `image/${format}`)
      .send(createReadStream(path, { start, end }));
  });

  app.get<ByFile>('/avatars/:file', (request, reply) => {
    const handle = request.params.file.replace(/\.svg$/, '');
    const account = findAnywhere(world, handle);
    if (!account && handle !== 'sandbox') throw pageErrors(world).notFound();
    const colour = account && AVATAR_COLOURS[numberOf(account) % AVATAR_COLOURS.length];
    return reply
      .headers(FILE_HEADERS)
      .type('image/svg+xml')
      .send(avatar(account?.name ?? 'Sandbox', colour));
  });
}

function partAsked(range: string | undefined, size: number) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(range ?? '') ?? [];
  if (first) return { start: Number(first), end: Math.min(size - 1, last ? Number(last) : size) };
  return last ? { start: Math.max(0, size - Number(last)), end: size - 1 } : undefined;
}

function avatar(name: string, colour = '#475569'): string {
  const initials = name.replace(/[^A-Z]/g, '');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96" width="96" height="96">
<rect width="96" height="96" fill="${colour}"/>
<text x="48" y="61" text-anchor="middle" font-family="sans-serif" font-size="36" font-weight="700" fill="#fff">${initials}</text>
</svg>`;
}
