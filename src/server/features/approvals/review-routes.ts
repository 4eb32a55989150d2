import type { FastifyReply } from 'fastify';
import type { DrawReview } from '../../../contract/review-page.ts';
import { notFound } from '../../infra/errors.ts';
import { loadLinkPages, sendLinkPage } from '../../infra/http/send-link-page.ts';
import type { Handlers } from '../handlers.ts';
import { sendFile, thumbnailKey } from '../media/files.ts';
import { sendOriginal } from '../media/original.ts';
import type { Services } from '../services.ts';
import { fileOfLink, readReview } from './read-review.ts';
import { openLink } from './review-links.ts';
import { readNotes, takeAnswer } from './take-answer.ts';

/** The client's side. The token is the only authority: no cookie is read. */
export const reviewHandlers = (services: Services) =>
  ({
    async 'GET /review/:token'({ params, query, reply }) {
      const link = await openLink(services, params.token);
      if (!link) return send(reply, undefined);
      const review = await readReview(services, link, query);
      const problem = query.post && !review.opened ? 'That post has been withdrawn.' : undefined;
      return send(reply, { ...review, problem, justApproved: query.approved, justNoted: query.noted });
    },

    async 'POST /review/:token'({ params, query, body, reply }) {
      const link = await openLink(services, params.token);
      if (!link) return send(reply, undefined, readNotes(body));
      const { page, post, to } = query;
      const { approved, noted, unsent, postId, refusal } = await takeAnswer(services, link, body, post);
      if (!refusal) {
        const next = postId ?? to;
        const place = next ? `post=${next}` : `page=${page}`;
        return reply.redirect(
          `${link.path}?${place}${postId ? '' : `&approved=${approved}&noted=${noted}`}`,
          303,
        );
      }
      const review = await readReview(services, link, { page, post: postId });
      return send(reply.status(refusal.status), {
        ...review,
        problem: refusal.message,
        unsent,
        justNoted: noted || undefined,
      });
    },

    async 'GET /review/:token/files/:id/:part'({ params: { token, id, part }, reply }) {
      const link = await openLink(services, token);
      const file = link && (await fileOfLink(services.db, link, id));
      if (!file || (part === 'video' && file.kind !== 'video')) throw notFound('That file');
      if (part === 'video') return sendOriginal(services.storage, reply, file);
      const caching = file.needsThumbnail ? 'no-store' : undefined;
      return sendFile(services.storage, reply, thumbnailKey(file), 'image/webp', caching);
    },
  }) satisfies Partial<Handlers>;

async function send(reply: FastifyReply, ...[review, unsent]: Parameters<DrawReview>): Promise<FastifyReply> {
  const { drawReview } = await loadLinkPages<{ drawReview: DrawReview }>();
  if (!review) reply.status(404);
  return sendLinkPage(reply, drawReview(review, unsent));
}
