import { z } from 'zod';
import type { Entry } from '../inbox.ts';
import { askLinkedIn, callLinkedIn, encodeUrn, isPage, type Caller } from './api.ts';

const PAGE_SIZE = 100;

const comment = z.object({
  commentUrn: z.string(),
  actor: z.string().optional(),
  message: z.object({ text: z.string().default('') }).default({ text: '' }),
  created: z.object({ time: z.number() }),
  /** Some answers say how many replies it has. */
  commentsSummary: z.object({ aggregatedTotalComments: z.number().optional() }).optional(),
});
export type Comment = z.infer<typeof comment>;

const page = z.object({ elements: z.array(comment) });
const created = z.object({ commentUrn: z.string() });

/** A post's top comments, or a comment's replies, in no known order. */
export async function listComments(caller: Caller, urn: string, mostPages: number) {
  const comments: Comment[] = [];
  for (let calls = 1; ; calls += 1) {
    const path = `/rest/socialActions/${encodeUrn(urn)}/comments?start=${comments.length}&count=${PAGE_SIZE}`;
    const { elements } = await askLinkedIn(caller, path, page);
    comments.push(...elements);
    const isWhole = elements.length < PAGE_SIZE;
    if (isWhole || calls === mostPages) return { comments, isWhole, calls };
  }
}

/** Comments are plain text, so nothing is escaped. Gives the new one's URN, if LinkedIn does. */
export async function addComment(
  caller: Caller,
  { postId, threadId, text }: { postId: string; threadId?: string; text: string },
): Promise<string | null> {
  // The app for profiles is refused by the versioned API, but not by the older one.
  const path = `/${isPage(caller.account) ? 'rest' : 'v2'}/socialActions/${encodeUrn(threadId ?? postId)}/comments`;
  const body = { actor: caller.account.id, object: postId, message: { text }, parentComment: threadId };
  const answer = await callLinkedIn(caller, path, { body });
  const id = created.safeParse(answer.body).data?.commentUrn ?? answer.headers.get('x-restli-id');
  if (!id || id.startsWith('urn:')) return id;
  // The header has only the number, and the rest of a URN is the same in all of a post's comments.
  return threadId?.replace(/,[^,]*\)$/, `,${id})`) ?? null;
}

/** LinkedIn names an author only by a URN. */
export function entryOf({ account }: Caller, given: Comment, threadId: string): Entry {
  return {
    kind: 'comment',
    remoteId: given.commentUrn,
    threadId,
    own: given.actor === account.id,
    author: { id: given.actor ?? null, name: null },
    text: given.message.text,
    writtenAt: new Date(given.created.time),
  };
}
