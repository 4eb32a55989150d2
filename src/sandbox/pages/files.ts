import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { mediaFolder } from '../core/images.ts';
import type { Account, World } from '../core/world.ts';
import { pageErrors } from './layout.ts';

const AVATAR_COLOURS = ['#9a3412', '#6d28d9', '#0f766e'];

// The app shows these images, and a sandbox run on its own has another origin.
const IMAGE_HEADERS = { 'cache-control': 'max-age=86400', 'cross-origin-resource-policy': 'cross-origin' };

export function serveFiles(app: FastifyInstance, world: World, accounts: Account[]): void {
  app.get<{ Params: { file: string } }>('/media/:file', async (request, reply) => {
    const [file, format] = /^[0-9a-f]{64}\.([a-z]+)$/.exec(request.params.file) ?? [];
    const bytes = file && (await readFile(join(mediaFolder(world), file)).catch(() => undefined));
    if (!bytes) throw pageErrors(world).notFound();
    return reply.headers(IMAGE_HEADERS).type(`image/${format}`).send(bytes);
  });

  const names = [...new Set(accounts.map(({ name }) => name))];
  for (const { handle, name } of [...accounts, { handle: 'sandbox', name: 'Sandbox' }]) {
    const picture = avatar(name, AVATAR_COLOURS[names.indexOf(name)] ?? '#475569');
    app.get(`/avatars/${handle}.svg`, (_request, reply) =>
      reply.headers(IMAGE_HEADERS).type('image/svg+xml').send(picture),
    );
  }
}

function avatar(name: string, colour: string): string {
  const initials = name.replace(/[^A-Z]/g, '');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96" width="96" height="96">
<rect width="96" height="96" fill="${colour}"/>
<text x="48" y="61" text-anchor="middle" font-family="sans-serif" font-size="36" font-weight="700" fill="#fff">${initials}</text>
</svg>`;
}
