import { and, asc, desc, eq, gt, isNotNull, isNull, lt, lte, max, ne } from 'drizzle-orm';
import type { ChatDraft, ChatMessage, ChatPage, ChatQuery } from '../../../contract/support.ts';
import type { ChatSide } from '../../../domain/site/support.ts';
import { after, MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { users } from '../identity/tables.ts';
import type { Services } from '../services.ts';
import { chatMessages } from './tables.ts';

const PAGE_SIZE = 50;
const UNREAD_BEFORE_MAIL = MINUTE;

/** Whose chat, and which side of it is acting. */
export interface Participant {
  userId: string;
  side: ChatSide;
}

const { position, author } = chatMessages;
const inChat = (userId: string) => eq(chatMessages.userId, userId);

export async function hasChat(db: Db, userId: string): Promise<boolean> {
  return (await db.select({ position }).from(chatMessages).where(inChat(userId)).limit(1)).length > 0;
}

export async function readChat(db: Db, { userId, side }: Participant, query: ChatQuery): Promise<ChatPage> {
  const forwards = query.after !== undefined;
  const rows = await db
    .select()
    .from(chatMessages)
    .where(
      and(
        inChat(userId),
        gt(position, query.after ?? 0),
        query.before === undefined ? undefined : lt(position, query.before),
      ),
    )
    .orderBy(forwards ? asc(position) : desc(position))
    .limit(PAGE_SIZE + 1);
  const [seen] = await db
    .select({ upTo: max(position) })
    .from(chatMessages)
    .where(and(inChat(userId), eq(author, side), isNotNull(chatMessages.readAt)));
  const page = rows.slice(0, PAGE_SIZE).map(toView);
  return {
    messages: forwards ? page : page.toReversed(),
    hasEarlier: !forwards && rows.length > PAGE_SIZE,
    seenUpTo: seen?.upTo ?? 0,
  };
}

export function sendInChat(
  { db: outer, clock }: Services,
  { userId, side }: Participant,
  { text, key }: ChatDraft,
): Promise<ChatMessage> {
  return outer.transaction(async (db) => {
    // One writer at a time commits positions in order, so a reader's `after` never skips one.
    const [user] = await db
      .select({ id: users.id })
      .from(users)
      .where(eq(users.id, userId))
      .for('no key update');
    if (!user) throw notFound('That customer');
    const [repeated] = key
      ? await db
          .select()
          .from(chatMessages)
          .where(and(inChat(userId), eq(author, side), eq(chatMessages.sendKey, key)))
      : [];
    if (repeated) return toView(repeated);

    if (side === 'support') await closeChat(db, userId);
    const added = await db
      .insert(chatMessages)
      .values({
        userId,
        text,
        author: side,
        sendKey: key,
        waiting: side === 'customer',
        mailAt: after(clock(), UNREAD_BEFORE_MAIL),
        createdAt: clock(),
      })
      .returning();
    return toView(onlyRow(added));
  });
}

export async function markChatRead(
  { db, clock }: Services,
  { userId, side }: Participant,
  upTo: number,
): Promise<void> {
  await db
    .update(chatMessages)
    .set({ readAt: clock(), mailAt: null })
    .where(and(inChat(userId), ne(author, side), lte(position, upTo), isNull(chatMessages.readAt)));
}

/** A message that support has not read keeps waiting, even if support replied just after it came. */
export async function closeChat(db: Db, userId: string): Promise<void> {
  await db
    .update(chatMessages)
    .set({ waiting: false })
    .where(and(inChat(userId), eq(chatMessages.waiting, true), isNotNull(chatMessages.readAt)));
}

function toView(row: typeof chatMessages.$inferSelect): ChatMessage {
  return {
    position: row.position,
    author: row.author,
    text: row.text,
    createdAt: row.createdAt.toISOString(),
  };
}

/** Support's side of a customer's chat. Only a customer can begin one. */
export async function asSupport(db: Db, userId: string): Promise<Participant> {
  if (!(await hasChat(db, userId))) throw notFound('That chat');
  return { userId, side: 'support' };
}
