import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Comment } from '../../core/comment-store.ts';
import { addComment, addReply, isTopLevel, removeComment } from '../../core/comments.ts';
import { count } from '../../core/counters.ts';
import { refusesComment } from '../../core/faults.ts';
import { findVisitor } from '../../core/people.ts';
import { asParams } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { actAs, admit, createUnlessFaulty, POSTING, sendCreated, type ByUrn, type Call } from './call.ts';
import { accessDenied, invalidValue, notFound, parse, refusedContent, textUpTo } from './errors.ts';
import { isPagesApp } from './oauth.ts';
import { findPostOrActivity } from './posts.ts';
import { paged } from './query.ts';
import { activityUrn, commentUrn, lastPartOf } from './urns.ts';

const READING = { organization: 'r_organization_social_feed' };
const WRITING = { member: 'w_member_social_feed', organization: 'w_organization_social_feed' };

const commentSchema = z.strictObject({
  actor: z.string(),
  object: z.string(),
  message: z.strictObject({
    text: textUpTo(1250).regex(/\S/),
    attributes: z.array(z.never()).optional(),
  }),
  parentComment: z.string().optional(),
});

export function serveComments(app: FastifyInstance, world: World): void {
  app.get<ByUrn>('/rest/socialActions/:urn/comments', ({ params }, reply) => {
    const call = admit(world, reply);
    const { post, comment } = targetOf(world, params.urn);
    actAs(call, post.account.id, READING, 'partnerApiSocialActions.GET_ALL');
    const comments = comment ? world.comments.under(comment) : world.comments.under(post).filter(isTopLevel);
    return paged(call, comments.toReversed(), (item) => viewOf(world, item));
  });

  for (const api of ['rest', 'v2']) {
    app.post<ByUrn>(`/${api}/socialActions/:urn/comments`, ({ params, body }, reply) => {
      count(world, 'parentComment' in asParams(body) ? 'linkedin.reply' : 'linkedin.comment');
      const call = admit(world, reply);
      // A self-serve app can comment only through the older, unversioned call.
      if (api === 'rest' && !isPagesApp(call.grant.clientId)) {
        throw accessDenied('partnerApiSocialActions.CREATE');
      }
      return createComment(call, params.urn, body, api === 'v2' ? POSTING : WRITING);
    });
  }

  app.delete<{ Params: { urn: string; id: string } }>(
    '/rest/socialActions/:urn/comments/:id',
    ({ params }, reply) => {
      const call = admit(world, reply);
      const { post } = targetOf(world, params.urn);
      actAs(call, post.account.id, WRITING, 'partnerApiSocialActions.DELETE');
      const comment = world.comments.find(commentUrn(post.id, params.id));
      if (!comment) throw notFound();
      removeComment(world, comment);
      return reply.code(204).send();
    },
  );
}

function createComment(call: Call, urn: string, body: unknown, scopes: typeof POSTING) {
  const { world } = call;
  const { actor, object, message, parentComment } = parse(commentSchema, body);
  const author = actAs(call, actor, scopes, 'partnerApiSocialActions.CREATE');
  const { post, comment } = targetOf(world, urn);
  if (findPostOrActivity(world, object)?.id !== post.id)
    throw invalidValue('object must be the URN of the post');
  if (comment && parentComment !== comment.id)
    throw invalidValue('parentComment must be the comment in the path');
  const parent = parentComment === undefined ? undefined : world.comments.find(parentComment);
  if (parentComment !== undefined && parent?.postId !== post.id) throw notFound();
  if (refusesComment(world, 'linkedin')) throw refusedContent();

  const draft = { author, text: message.text };
  const created = (made: Comment) => ({ id: lastPartOf(made.id), body: viewOf(world, made) });
  return parent
    ? createUnlessFaulty(call, () => created(addReply(world, parent, draft)))
    : sendCreated(call, created(addComment(world, post, draft)));
}

/** A path names a post, or a comment on one. */
function targetOf(world: World, urn: string) {
  const comment = urn.startsWith('urn:li:comment:') ? world.comments.find(urn) : undefined;
  const post = comment ? world.posts.find(comment.postId ?? '') : findPostOrActivity(world, urn);
  if (!post) throw notFound();
  return { post, comment };
}

function viewOf(world: World, { id, author, postId = '', parentId, text, writtenAt, editedAt }: Comment) {
  const actor = findVisitor(world, author.id) ? `urn:li:person:v${lastPartOf(author.id)}` : author.id;
  return {
    id: lastPartOf(id),
    commentUrn: id,
    actor,
    object: activityUrn(postId),
    parentComment: parentId,
    message: { text, attributes: [] },
    created: { actor, time: writtenAt },
    lastModified: { actor, time: editedAt ?? writtenAt },
  };
}
