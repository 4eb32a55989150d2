import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { count, nextId } from '../../core/counters.ts';
import { publishUnlessFaulty, refusesComment } from '../../core/faults.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit, briefRateLimit } from './admit.ts';
import { forbidden, invalidRequest, parse, unauthorized, X_ERRORS } from './errors.ts';
import { endAccessToken } from './grants.ts';
import { attachmentsFor } from './media.ts';
import { checkText, loadParser, storedText } from './text.ts';

/** X does not say how long it remembers a text. */
const DUPLICATE_WINDOW = DAY;

const LONGEST_VIDEO_MINUTES = 20;

const postSchema = z.strictObject({
  text: z.string().default(''),
  media: z.strictObject({ media_ids: z.array(z.string()).min(1).max(4) }).optional(),
  reply: z
    .strictObject({
      in_reply_to_tweet_id: z.string(),
      exclude_reply_user_ids: z.array(z.string()).optional(),
    })
    .optional(),
  reply_settings: z.enum(['following', 'mentionedUsers', 'subscribers', 'verified']).optional(),
  made_with_ai: z.boolean().optional(),
  paid_partnership: z.boolean().optional(),
});

export function servePublishing(app: FastifyInstance, world: World): void {
  app.post('/2/tweets', async (request, reply) => {
    count(world, 'x.publish');
    // Loaded first: nothing may be awaited between the duplicate check and the write.
    const parser = await loadParser();
    const { account, token } = admit(world, reply, 'create');
    if (!request.headers['content-type']?.startsWith('application/json')) {
      throw invalidRequest('Requests with bodies must have content-type of application/json.');
    }
    const input = parse(postSchema, request.body);
    const { text } = input;
    const media = attachmentsFor(world, account, input.media?.media_ids ?? []);
    if (text.trim() === '' && media.length === 0)
      throw invalidRequest('Please include either text or media.');
    if ((media[0]?.video?.seconds ?? 0) > LONGEST_VIDEO_MINUTES * 60) {
      throw forbidden(
        `This user is not allowed to post a video longer than ${LONGEST_VIDEO_MINUTES} minutes.`,
      );
    }
    checkText(parser, text);
    if (isDuplicate(world, account, text)) {
      throw forbidden('You are not allowed to create a Tweet with duplicate content.');
    }
    const thread = input.reply && placeInThread(world, account, input.reply.in_reply_to_tweet_id);

    return publishUnlessFaulty(world, reply, {
      network: 'x',
      publish() {
        const post = { id: nextId(world), account, text, media, ...thread, publishedAt: world.now() };
        world.posts.add(post);
        reply.code(201);
        return {
          data: { id: post.id, text: storedText(parser, post).text, edit_history_post_ids: [post.id] },
        };
      },
      serverError: X_ERRORS.serverError,
      refusal: forbidden,
      rateLimit: () => briefRateLimit(world),
      expireToken() {
        endAccessToken(world, token);
        return unauthorized();
      },
    });
  });

  app.delete<{ Params: { id: string } }>('/2/tweets/:id', (request, reply) => {
    const { account } = admit(world, reply, 'delete');
    const post = world.posts.find(request.params.id);
    if (post && post.account.id !== account.id) throw forbidden();
    if (post) world.posts.remove(post);
    return { data: { deleted: post !== undefined } };
  });
}

/** A self-serve app may reply to others only when they mention it, and nobody in the sandbox does. */
function placeInThread(world: World, account: Account, replyTo: string) {
  count(world, 'x.comment');
  const parent = world.posts.find(replyTo);
  if (!parent) throw forbidden('You attempted to reply to a Tweet that is deleted or not visible to you.');
  if (parent.account.id !== account.id || refusesComment(world, 'x')) {
    throw forbidden(
      'Reply to this conversation is not allowed because you have not been mentioned by its author.',
    );
  }
  return { replyTo, threadId: parent.threadId ?? parent.id };
}

function isDuplicate(world: World, account: Account, text: string): boolean {
  const twin = text.trim() === '' ? undefined : world.posts.lastWithText(account, text);
  return twin !== undefined && twin.publishedAt > world.now() - DUPLICATE_WINDOW;
}
