import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { nextId } from '../core/counters.ts';
import { storeImage } from '../core/images.ts';
import type { Attachment, Post } from '../core/posts.ts';
import type { World } from '../core/world.ts';
import { recordOwnersPost } from '../networks/bluesky/people.ts';
import type { Network } from '../networks/profiles.ts';
import { postAsOwner } from '../networks/telegram/posts.ts';
import { listVideo } from '../networks/youtube/videos.ts';
import { readInput } from './guard.ts';
import { accountOf, networkWhere, pastTime } from './inputs.ts';

const SIDE = 400;

/** What a post needs besides its words, on the networks where words are not enough. */
const COMPLETIONS: Partial<Record<Network, (world: World, post: Post) => Post | Promise<Post>>> = {
  instagram: async (world, post) => ({ ...post, media: [await plainPhoto(world)] }),
  youtube: listVideo,
  telegram: postAsOwner,
  bluesky: recordOwnersPost,
};

export function servePostControls(app: FastifyInstance, world: World): void {
  const schema = z.strictObject({
    network: networkWhere(({ needsUpload }) => !needsUpload),
    account: z.string().optional(),
    text: z.string().min(1).max(5000),
    time: pastTime(world),
  });

  app.post('/post', async (request) => {
    const input = readInput(schema, request.body);
    const { network, text, time: publishedAt = world.now() } = input;
    const account = accountOf(world, input);
    const post = { id: nextId(world), account, text, media: [], publishedAt, elsewhere: true };
    world.posts.add((await COMPLETIONS[network]?.(world, post)) ?? post);
    return { success: true, id: post.id, key: world.posts.find(post.id)?.key };
  });
}

async function plainPhoto(world: World): Promise<Attachment> {
  const { default: sharp } = await import('sharp');
  const size = { width: SIDE, height: SIDE };
  const bytes = await sharp({ create: { ...size, channels: 3, background: 'tan' } })
    .jpeg()
    .toBuffer();
  return { ...(await storeImage(world, { ...size, bytes, format: 'jpeg' })), id: nextId(world) };
}
