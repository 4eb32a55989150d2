import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { count, nextId } from '../../core/counters.ts';
import { sha256 } from '../../core/credentials.ts';
import type { Post } from '../../core/posts.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { actAs, admit, createUnlessFaulty, POSTING, sendCreated, type ByUrn, type Call } from './call.ts';
import { contentSchema, readContent } from './content.ts';
import { apiError, illegalArgument, invalidValue, notFound, parse, textUpTo } from './errors.ts';
import { readLittleText } from './little-text.ts';
import { findPost, postNear, sources } from './posts.ts';
import { isOrganization, postIdIn, postUrn } from './urns.ts';

/** LinkedIn does not say. Reports range from 12 to 48 hours. */
const DUPLICATE_WINDOW = DAY;

// The escapes count.
const commentary = textUpTo(3000);
const none = z.array(z.never()).optional();

const postSchema = z.strictObject({
  author: z.string(),
  commentary,
  visibility: z.enum(['PUBLIC', 'CONNECTIONS', 'LOGGED_IN']),
  distribution: z.strictObject({
    feedDistribution: z.literal('MAIN_FEED'),
    targetEntities: none,
    thirdPartyDistributionChannels: none,
  }),
  lifecycleState: z.literal('PUBLISHED'),
  isReshareDisabledByAuthor: z.boolean().optional(),
  content: contentSchema.optional(),
});
const patchSchema = z.strictObject({ patch: z.strictObject({ $set: z.strictObject({ commentary }) }) });

/** By fingerprint. A post is remembered here even after it has been deleted. */
const recent = (world: World) => world.journal.table<{ urn: string; time: number }>('linkedin.recent');

export function servePublishing(app: FastifyInstance, world: World): void {
  app.post('/rest/posts', ({ body }, reply) => {
    count(world, 'linkedin.publish');
    return createPost(admit(world, reply), parse(postSchema, body));
  });

  app.post<ByUrn>('/rest/posts/:urn', ({ params, headers, body }, reply) => {
    const call = admit(world, reply);
    if (String(headers['x-restli-method']).toUpperCase() !== 'PARTIAL_UPDATE') {
      throw illegalArgument('X-RestLi-Method must be PARTIAL_UPDATE');
    }
    const post = findPost(world, params.urn);
    if (!post) throw notFound();
    actAs(call, post.account.id, POSTING, 'posts.PARTIAL_UPDATE');
    const words = readLittleText(world, parse(patchSchema, body).patch.$set.commentary);
    sources(world).put(post.id, { ...sources(world).get(post.id), commentary: words.commentary });
    world.posts.replace({ ...post, text: words.text, editedAt: world.now() });
    return reply.code(204).send();
  });

  app.delete<ByUrn>('/rest/posts/:urn', ({ params }, reply) => deletePost(admit(world, reply), params.urn));
  app.delete<{ Params: { id: string } }>('/v2/shares/:id', ({ params }, reply) =>
    deletePost(admit(world, reply), `urn:li:share:${params.id}`),
  );
}

function createPost(call: Call, input: z.infer<typeof postSchema>) {
  const { world } = call;
  const { content, visibility: privacy } = input;
  const account = actAs(call, input.author, POSTING, 'posts.CREATE');
  if (privacy === 'CONNECTIONS' && isOrganization(account.id)) {
    throw invalidValue('visibility cannot be CONNECTIONS for an organization');
  }
  if (input.commentary.trim() === '' && !content) {
    throw apiError(400, 'MISSING_FIELD', 'A post needs commentary or content');
  }
  const shown = readContent(world, account, content);
  // A post that does not wait for its files is accepted, and nobody ever sees it.
  if (!shown) return sendCreated(call, { id: `urn:li:ugcPost:${nextId(world)}` });

  const words = readLittleText(world, input.commentary);
  const draft = { ...shown, account, privacy, text: words.text, publishedAt: world.now() };
  const fingerprint = fingerprintOf(draft);
  const twin = recent(world).get(fingerprint);
  if (twin && twin.time > world.now() - DUPLICATE_WINDOW) throw duplicateOf(twin.urn);

  return createUnlessFaulty(call, () => {
    const post = { ...draft, id: nextId(world) };
    sources(world).put(post.id, { commentary: words.commentary, content });
    world.posts.add(post);
    recent(world).put(fingerprint, { urn: postUrn(post), time: post.publishedAt });
    return { id: postUrn(post) };
  });
}

/** Deleting what is already gone succeeds. */
function deletePost(call: Call, urn: string) {
  if (!postIdIn(urn)) throw apiError(400, 'INVALID_URN_TYPE', `${urn} must be a share or ugcPost URN`);
  const post = postNear(call.world, urn);
  if (post) {
    if (postUrn(post) !== urn) throw notFound();
    actAs(call, post.account.id, POSTING, 'posts.DELETE');
    call.world.posts.remove(post);
  }
  return call.reply.code(204).send();
}

function fingerprintOf({ account, text, link, media }: Omit<Post, 'id'>): string {
  const parts = [account.id, text.trim(), link, media.map(({ file }) => file)];
  return sha256(JSON.stringify(parts)).toString('base64url');
}

function duplicateOf(urn: string) {
  const description = `Content is a duplicate of ${urn}`;
  return apiError(422, 'UNPROCESSABLE_ENTITY', description, {
    errorDetails: { inputErrors: [{ code: 'DUPLICATE_POST', description }] },
  });
}
