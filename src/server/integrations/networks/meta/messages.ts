import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import type { Attachment } from '../../../../domain/inbox/item.ts';
import { SECOND } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import { idsLike, readingStart, recentChanges } from '../inbox-entries.ts';
import type { Entry, OutgoingReply, Reading } from '../inbox.ts';
import { hasRemedy } from '../outcome.ts';
import { searchStart } from '../same-post.ts';
import { attachmentOf } from './attachments.ts';
import { graphTime, type Graph } from './graph.ts';
import { pageIdOf } from './inbox-graph.ts';

// Meta allows two calls a second, so the messages come nested in one call. It promises only the latest 20 of each.
const FIELDS = 'id,updated_time,participants,messages.limit(20){id,created_time,from,message,attachments}';
const CONVERSATIONS_PER_READING = '15';

const person = z.object({ id: z.string(), name: z.string().optional(), username: z.string().optional() });
const attachment = z.object({
  mime_type: z.string().optional(),
  image_data: z.unknown().optional(),
  video_data: z.unknown().optional(),
});
const message = z.object({
  id: z.string(),
  created_time: graphTime,
  from: person.optional(),
  message: z.string().default(''),
  attachments: z.object({ data: z.array(attachment) }).optional(),
});
const conversation = z.object({
  updated_time: graphTime,
  participants: z.object({ data: z.array(person) }).optional(),
  messages: z.object({ data: z.array(message) }).optional(),
});
const sent = z.object({ message_id: z.string() });

const position = z
  .object({
    /** Everything before this time has been read. */
    since: z.number().optional(),
    /** Where to go on with a long list, and what `since` becomes at its end. */
    backlog: z.object({ after: z.string(), since: z.number() }).optional(),
  })
  .catch({});

export type Messages = ReturnType<typeof metaMessages>;

/** The private messages of Messenger or Instagram, which both go through the Page. */
export function metaMessages(graph: Graph, platform: 'messenger' | 'instagram') {
  async function listConversations(account: Account, query: Record<string, string>) {
    const path = `${await pageIdOf(graph, account)}/conversations`;
    const asked = { platform, fields: FIELDS, ...query };
    return graph.page(account.credentials.accessToken, path, asked, conversation);
  }

  async function read(account: Account, cursor: unknown, now: Date): Promise<Reading> {
    const { backlog, ...before } = position.parse(cursor);
    const since = Math.max(before.since ?? 0, readingStart(now).getTime());
    const query = { limit: CONVERSATIONS_PER_READING, ...(backlog && { after: backlog.after }) };
    const page = await listConversations(account, query)
      .catch(async (error: unknown) => {
        if (!isTooSoon(error)) throw error;
        await delay(SECOND);
        return listConversations(account, query);
      })
      .catch((error: unknown) => {
        const hasExpired = backlog && hasRemedy(error, 'rejected');
        if (!isTooSoon(error) && !hasExpired) throw error;
      });
    // The next reading begins the list again, and the comments of this one are kept.
    if (!page) return { changes: [], cursor: { since }, more: false };

    const updated = page.items.filter((one) => one.updated_time.getTime() >= since);
    const after = updated.length === page.items.length ? page.after : undefined;
    const reached = backlog?.since ?? searchStart(now).getTime();
    return {
      changes: recentChanges(
        updated.flatMap((one) => entriesOf(one, account)),
        now,
      ),
      cursor: after ? { since, backlog: { after, since: reached } } : { since: reached },
      more: after !== undefined,
    };
  }

  return {
    read,

    async send(account: Account, { to, text }: OutgoingReply): Promise<string> {
      const addressing: Record<string, string> =
        to.kind === 'message'
          ? { recipient: JSON.stringify({ id: to.threadId }), messaging_type: 'RESPONSE' }
          : { recipient: JSON.stringify({ comment_id: to.remoteId }) };
      const path = `${await pageIdOf(graph, account)}/messages`;
      const fields = { ...addressing, message: JSON.stringify({ text }) };
      return (await graph.post(account.credentials.accessToken, path, fields, sent)).message_id;
    },

    /** Our messages to this person that read like the reply. */
    async find(account: Account, personId: string, reply: OutgoingReply, calledAt: Date): Promise<string[]> {
      const { items } = await listConversations(account, { user_id: personId });
      const entries = items.flatMap((one) => entriesOf(one, account));
      return idsLike(entries, reply, calledAt);
    },
  };
}

const isTooSoon = (error: unknown) => hasRemedy(error, 'retry') && error.code === '613/0';

function entriesOf({ participants, messages }: z.infer<typeof conversation>, account: Account): Entry[] {
  const isOurs = (id: string) => id === account.id || id === account.credentials.extra?.pageId;
  const visitor = participants?.data.find(({ id }) => !isOurs(id));
  if (!visitor) return [];
  return (messages?.data ?? []).flatMap(
    ({ id, from, message: text, attachments, created_time: writtenAt }) => {
      if (!from) return [];
      const own = isOurs(from.id);
      const { name, username } = own ? from : visitor;
      const [first] = attachments?.data ?? [];
      return {
        kind: 'message',
        remoteId: id,
        threadId: visitor.id,
        own,
        author: { id: from.id, name: name ?? username ?? null },
        text,
        // A shared post or a sticker is listed with neither words nor an attachment.
        attachment: first ? kindOf(first) : text ? undefined : 'other',
        writtenAt,
      };
    },
  );
}

function kindOf({
  mime_type: type,
  image_data: image,
  video_data: video,
}: z.infer<typeof attachment>): Attachment {
  if (image) return 'image';
  if (video) return 'video';
  const kind = attachmentOf(type?.split('/')[0] ?? '');
  return type && kind === 'other' ? 'file' : kind;
}
