import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Comment } from '../../core/comment-store.ts';
import { hideComment, isOwn } from '../../core/comments.ts';
import { refusesComment } from '../../core/faults.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { admit } from './admit.ts';
import { duplicate, forbidden, invalidRequest, notSummoned, parse } from './errors.ts';
import { summons } from './tweets.ts';

/** X does not say how long it remembers a text. */
export const DUPLICATE_WINDOW = DAY;

const hideSchema = z.strictObject({ hidden: z.boolean() });

export function serveHiding(app: FastifyInstance, world: World): void {
  app.put<{ Params: { id: string } }>('/2/tweets/:id/hidden', (request, reply) => {
    const { account } = admit(world, reply, 'hide');
    const { hidden } = parse(hideSchema, request.body);
    const comment = world.comments.find(request.params.id);
    if (comment?.account.network !== 'x') throw invalidRequest('The id is not that of a reply.');
    if (comment.account.id !== account.id || !comment.postId || isOwn(comment)) {
      throw forbidden('You can hide only the replies of others in a conversation that you began.');
    }
    hideComment(world, comment, hidden);
    return { data: { hidden } };
  });
}

/** A self-serve app may reply to others only when they mention the account. */
export function checkAnswer(world: World, account: Account, to: Comment, text: string): void {
  if (to.account.id !== account.id || !summons(world, to) || refusesComment(world, 'x')) throw notSummoned();
  // X puts the person's name first, so the same words to somebody else are another text.
  const repeats = (answer: Comment) =>
    isOwn(answer) &&
    answer.text.trim() === text.trim() &&
    answer.writtenAt > world.now() - DUPLICATE_WINDOW &&
    world.comments.find(answer.parentId ?? '')?.author.id === to.author.id;
  if (world.comments.under(account).some(repeats)) throw duplicate();
}
