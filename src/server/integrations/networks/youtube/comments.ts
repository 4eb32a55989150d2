import { z } from 'zod';
import type { Account } from '../account.ts';
import type { Entry } from '../inbox.ts';
import { callYouTube, type GoogleApp } from './api.ts';

const PLAIN_PAGE = { maxResults: '100', textFormat: 'plainText' };

const comment = z.object({
  id: z.string(),
  snippet: z.object({
    textDisplay: z.string().default(''),
    authorDisplayName: z.string().optional(),
    authorChannelId: z.object({ value: z.string() }).optional(),
    publishedAt: z.coerce.date(),
    imageUrl: z.string().optional(),
  }),
});
export type Comment = z.infer<typeof comment>;

const thread = z
  .object({
    snippet: z.object({
      videoId: z.string().optional(),
      topLevelComment: comment,
      totalReplyCount: z.number().default(0),
      canReply: z.boolean().default(true),
    }),
    replies: z.object({ comments: z.array(comment) }).optional(),
  })
  .transform(({ snippet: { topLevelComment: top, ...facts }, replies }) => ({
    ...facts,
    top,
    /** YouTube gives only some with the thread. */
    replies: replies?.comments ?? [],
  }));
export type Thread = z.infer<typeof thread>;

const pageOf = <Item>(item: z.ZodType<Item>) =>
  z.object({ items: z.array(item).default([]), nextPageToken: z.string().optional() });

/** A page of the whole channel's threads, the latest begun first. It costs one unit. */
export function listThreads(app: GoogleApp, { id, credentials }: Account, now: Date, pageToken?: string) {
  const query = {
    ...PLAIN_PAGE,
    part: 'snippet,replies',
    allThreadsRelatedToChannelId: id,
    order: 'time',
    ...(pageToken && { pageToken }),
  };
  return callYouTube(app, { credentials, resource: 'commentThreads', query, now }, pageOf(thread));
}

/** Up to 100 of a thread's replies. It costs one unit. */
export async function listReplies(app: GoogleApp, { credentials }: Account, parentId: string, now: Date) {
  const query = { ...PLAIN_PAGE, part: 'snippet', parentId };
  return (await callYouTube(app, { credentials, resource: 'comments', query, now }, pageOf(comment))).items;
}

export function entryOf(account: Account, { id, snippet }: Comment, threadId: string): Entry {
  const authorId = snippet.authorChannelId?.value ?? null;
  return {
    kind: 'comment',
    remoteId: id,
    threadId,
    own: authorId === account.id,
    author: { id: authorId, name: snippet.authorDisplayName ?? null },
    text: snippet.textDisplay,
    attachment: snippet.imageUrl ? 'image' : undefined,
    writtenAt: snippet.publishedAt,
  };
}
