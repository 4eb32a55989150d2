import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { addReply, removeComment } from '../../core/comments.ts';
import { count, nextId } from '../../core/counters.ts';
import { publishUnlessFaulty, refusesComment } from '../../core/faults.ts';
import { asParams, textOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit, briefRateLimit } from './admit.ts';
import { charge } from './bill.ts';
import {
  duplicate,
  forbidden,
  invalidRequest,
  notSummoned,
  parse,
  unauthorized,
  X_ERRORS,
} from './errors.ts';
import { endAccessToken } from './grants.ts';
import { attachmentsFor } from './media.ts';
import { checkAnswer, DUPLICATE_WINDOW } from './replies.ts';
import { checkText, loadParser, storedText } from './text.ts';
import { findTweet, tweetOfComment, tweetOfPost } from './tweets.ts';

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
  edit_options: z.strictObject({ previous_post_id: z.string() }).optional(),
  made_with_ai: z.boolean().optional(),
  paid_partnership: z.boolean().optional(),
});

export function servePublishing(app: FastifyInstance, world: World): void {
  app.post('/2/tweets', async (request, reply) => {
    // Loaded first: nothing may be awaited between the duplicate check and the write.
    const parser = await loadParser();
    const answered = world.comments.find(
      textOf(asParams(asParams(request.body).reply), 'in_reply_to_tweet_id') ?? '',
    );
    count(world, answered ? 'x.reply' : 'x.publish');
    const { account, token, clientId } = admit(world, reply, 'create');
    if (!request.headers['content-type']?.startsWith('application/json')) {
      throw invalidRequest('Requests with bodies must have content-type of application/json.');
    }
    const input = parse(postSchema, request.body);
    if (input.edit_options) throw forbidden('Editing a post needs a Premium subscription.');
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
    if (answered) checkAnswer(world, account, answered, text);
    else if (isDuplicate(world, account, text)) throw duplicate();
    const thread =
      input.reply && !answered && placeInThread(world, account, input.reply.in_reply_to_tweet_id);
    const store = () => {
      if (answered) return tweetOfComment(world, addReply(world, answered, { author: account, text }));
      const post = { id: nextId(world), account, text, media, ...thread, publishedAt: world.now() };
      world.posts.add(post);
      return tweetOfPost(post);
    };

    return publishUnlessFaulty(world, reply, {
      network: 'x',
      publish() {
        const tweet = store();
        const stored = storedText(parser, tweet);
        const hasLink = stored.urls.some((link) => !link.media_key);
        charge(world, clientId, hasLink ? 'postWithLink' : answered ? 'summonedReply' : 'post', [tweet]);
        reply.code(201);
        return { data: { id: tweet.id, text: stored.text, edit_history_post_ids: [tweet.id] } };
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
    const { id } = request.params;
    const tweet = findTweet(world, id);
    if (tweet && tweet.author.id !== account.id) throw forbidden();
    const answer = world.comments.find(id);
    if (tweet?.post) world.posts.remove(tweet.post);
    else if (tweet && answer) removeComment(world, answer);
    return { data: { deleted: tweet !== undefined } };
  });
}

function placeInThread(world: World, account: Account, replyTo: string) {
  count(world, 'x.comment');
  const parent = world.posts.find(replyTo);
  if (!parent) throw forbidden('You attempted to reply to a Tweet that is deleted or not visible to you.');
  if (parent.account.id !== account.id || refusesComment(world, 'x')) throw notSummoned();
  return { replyTo, threadId: parent.threadId ?? parent.id };
}

function isDuplicate(world: World, account: Account, text: string): boolean {
  const twin = text.trim() === '' ? undefined : world.posts.lastWithText(account, text);
  return twin !== undefined && twin.publishedAt > world.now() - DUPLICATE_WINDOW;
}
