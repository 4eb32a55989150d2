import { and, eq } from 'drizzle-orm';
import { SECOND } from '../../../domain/time/durations.ts';
import { notFound } from '../../infra/errors.ts';
import { readAtMost } from '../../infra/read-at-most.ts';
import { openLink } from '../../integrations/links/open-link.ts';
import { LinkError } from '../../integrations/links/request-public.ts';
import type { Actor } from '../access/actor.ts';
import { channels } from '../channels/tables.ts';
import { recognise } from '../media/file-formats.ts';
import { inLightTurn } from '../media/image-turns.ts';
import { loadSharp } from '../media/sharp.ts';
import type { Services } from '../services.ts';
import { inboxPosts } from './tables.ts';

const MAX_BYTES = 8 * 1024 * 1024;
const MAX_PIXELS = 17e6;
const SIDE = 240;
const DEADLINE = 15 * SECOND;

/** The picture of a post that was made elsewhere, as WebP. We fetch it once, so that no browser calls the network. */
export async function postPicture(services: Services, { workspace }: Actor, id: string): Promise<Buffer> {
  const { db, log } = services;
  const thisOne = and(eq(inboxPosts.workspaceId, workspace.id), eq(inboxPosts.id, id));
  const [post] = await db
    .select({ thumbnail: inboxPosts.thumbnail, link: inboxPosts.pictureUrl, sandbox: channels.sandbox })
    .from(inboxPosts)
    .innerJoin(channels, eq(channels.id, inboxPosts.channelId))
    .where(thisOne);
  if (post?.thumbnail) return Buffer.from(post.thumbnail, 'base64');
  if (!post?.link) throw notFound('That picture');

  try {
    const original = await download(services, post.link, post.sandbox);
    const small = await inLightTurn(workspace.id, () => shrink(original));
    await db
      .update(inboxPosts)
      .set({ thumbnail: small.toString('base64') })
      .where(thisOne);
    return small;
  } catch (error) {
    log.info({ err: error, id }, "A post's picture could not be fetched");
    throw notFound('That picture');
  }
}

async function download({ config, ownOrigin }: Services, link: string, isSandbox: boolean): Promise<Buffer> {
  const sandbox = isSandbox ? new URL(config.SANDBOX_URL ?? ownOrigin()).origin : undefined;
  const body = await openLink(
    new URL(link, sandbox).href,
    sandbox ? [sandbox] : [],
    AbortSignal.timeout(DEADLINE),
  );
  const bytes = await readAtMost(body, MAX_BYTES);
  if (!bytes) throw new LinkError('is too large');
  return bytes;
}

async function shrink(image: Buffer): Promise<Buffer> {
  // Keeps SVG and other formats that an upload may not have away from the decoder.
  await recognise(image, 'picture');
  const sharp = await loadSharp();
  return sharp(image, { limitInputPixels: MAX_PIXELS })
    .rotate()
    .resize(SIDE, SIDE, { withoutEnlargement: true })
    .webp({ quality: 70 })
    .toBuffer();
}
