import { pathToFileURL } from 'node:url';
import type { FastifyReply } from 'fastify';
import type { Received } from '../../../../contract/index.ts';
import type { DrawReview, Review } from '../../../../contract/review-page.ts';
import { MAX_NOTE_LENGTH } from '../../../../domain/approval.ts';
import { countOf } from '../../../../domain/text.ts';
import { HOUR } from '../../../../domain/time.ts';
import { AppError, badInput, conflict, notFound } from '../../../infra/errors.ts';
import type { Handlers } from '../../../infra/http/handlers.ts';
import { sendHtml } from '../../../infra/http/send-page.ts';
import { packagePath } from '../../../infra/paths.ts';
import { countAttempt, type RateLimit } from '../../../infra/rate-limit.ts';
import { originalKey, sendFile, thumbnailKey } from '../../media/files.ts';
import type { Services } from '../../services.ts';
import { approvePosts, requestChanges, type Seen } from './decide.ts';
import { fileOfLink, readReview } from './read-review.ts';
import { openLink, postIdsOf, type OpenLink } from './review-links.ts';

const ANSWERS: RateLimit = { name: 'review', what: 'answers on this link', max: 300, windowMs: HOUR };
// No script at all. A picture's shape is set by a style attribute.
// The stylesheet declares a font that this page never fetches, but Chromium checks its address all the same.
const POLICY =
  "default-src 'none'; img-src 'self'; media-src 'self'; font-src 'self'; style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

type Form = Received<'POST /review/:token', 'body'>;

/** The client's side. The token is the only authority: no cookie is read. */
export const reviewHandlers = (services: Services) =>
  ({
    async 'GET /review/:token'({ params, query, reply }) {
      const link = await openLink(services, params.token);
      const review = link && (await readReview(services, link, query.page));
      return send(reply, review && { ...review, justApproved: query.approved });
    },

    async 'POST /review/:token'({ params, query: { page }, body, reply }) {
      const link = await openLink(services, params.token);
      if (!link) return send(reply, undefined);
      const seen = readSeen(body.seen);
      const postId = body.verdict === 'approve-rest' ? undefined : seen[0]?.id;
      try {
        const approved = await decide(services, link, seen, body);
        const place = postId ? `#post-${postId}` : `&approved=${approved}`;
        return await reply.redirect(`${link.path}?page=${page}${place}`, 303);
      } catch (error) {
        if (!(error instanceof AppError)) throw error;
        const problem = { message: error.message, postId, note: body.note };
        return send(reply.status(error.status), { ...(await readReview(services, link, page)), problem });
      }
    },

    async 'GET /review/:token/files/:id/:part'({ params: { token, id, part }, reply }) {
      const link = await openLink(services, token);
      const file = link && (await fileOfLink(services.db, link, id));
      if (!file || (part === 'video' && file.kind !== 'video')) throw notFound('That file');
      if (part === 'video') return sendFile(services.storage, reply, originalKey(file), file.mimeType);
      const caching = file.needsThumbnail ? 'no-store' : undefined;
      return sendFile(services.storage, reply, thumbnailKey(file), 'image/webp', caching);
    },
  }) satisfies Partial<Handlers>;

/** Gives how many posts it approved. */
async function decide(services: Services, link: OpenLink, seen: Seen[], { verdict, note }: Form) {
  await countAttempt(services, ANSWERS, link.id);
  const ours = new Set((await postIdsOf(services.db, link.id)).map(({ id }) => id));
  const [first] = seen;
  if (!first || !seen.every(({ id }) => ours.has(id))) throw notFound('That post');
  const client = { linkId: link.id, reviewer: link.reviewer };
  if (verdict === 'changes') {
    await requestChanges(services, link.workspaceId, client, first.id, readNote(note));
    return 0;
  }

  const onlyPending = verdict === 'approve-rest';
  const { approved, refused } = await approvePosts(services, link.workspaceId, client, seen, { onlyPending });
  if (!refused[0]) return approved.length;
  const mixed = `${countOf(approved.length, 'post')} approved. ${refused.length} changed after you opened this page, so look at what still waits.`;
  throw conflict('changed', onlyPending ? mixed : refused[0].message);
}

function readSeen(list: string): Seen[] {
  return list.split(',').map((item) => {
    const [id = '', version] = item.split(':');
    return { id, version: Number(version) };
  });
}

function readNote(typed: string): string {
  // A form sends each line break as two characters, though the page counted it as one.
  const note = typed.replaceAll('\r\n', '\n').trim();
  if (note === '') throw badInput('no_note', 'Say what should change.');
  if (note.length > MAX_NOTE_LENGTH)
    throw badInput('long_note', `The note can be at most ${countOf(MAX_NOTE_LENGTH, 'character')}.`);
  return note;
}

async function send(reply: FastifyReply, review: Review | undefined): Promise<FastifyReply> {
  // Built from the web app's own previews, and loaded only by a server that has links to show.
  const built = pathToFileURL(packagePath('dist', 'pages', 'review.js')).href;
  const { drawReview } = (await import(/* @vite-ignore */ built)) as { drawReview: DrawReview };
  if (!review) reply.status(404);
  reply.headers({ 'content-security-policy': POLICY, 'x-robots-tag': 'noindex' });
  return sendHtml(reply, drawReview(review));
}
