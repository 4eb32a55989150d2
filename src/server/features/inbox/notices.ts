import { and, eq, inArray } from 'drizzle-orm';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { roleAllows } from '../../../domain/team/roles.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { EventReader } from '../events/read-events.ts';
import { notifyGathered } from '../notifications/notify-gathered.ts';
import { notifyWorkspace, oncePerHour } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { countOpen } from './count-open.ts';
import { isListed } from './items.ts';
import { inboxItems, inboxReplies } from './tables.ts';

/** Notices outlive visitors' data and show on locked screens, so they never name or quote a visitor. */
export const inboxNotices: EventReader = {
  name: 'inbox-notices',
  types: ['inbox.received', 'inbox.reply_stopped'],
  async read(services, workspaceId, events) {
    const itemIds = events.flatMap(({ type, data }) => (type === 'inbox.received' ? data.itemId : []));
    const replyIds = events.flatMap(({ type, data }) => (type === 'inbox.reply_stopped' ? data.replyId : []));
    if (itemIds.length > 0) await tellOfNewItems(services, workspaceId, itemIds);
    if (replyIds.length > 0) await tellOfStoppedReplies(services, workspaceId, replyIds);
  },
};

async function tellOfNewItems(services: Services, workspaceId: string, ids: string[]): Promise<void> {
  const { db } = services;
  const stillOpen = and(inArray(inboxItems.id, ids), eq(inboxItems.state, 'open'), isListed);
  if ((await db.$count(inboxItems, stillOpen)) === 0) return;
  const { open, questions } = await countOpen(db, workspaceId);
  const waiting =
    open === 1 ? '1 comment or message is' : `${open.toLocaleString('en')} comments and messages are`;
  await notifyGathered(services, workspaceId, {
    topic: 'inbox',
    title:
      questions > 0
        ? `${countOf(questions, 'question')} from ${questions === 1 ? 'a buyer' : 'buyers'}`
        : 'New in your inbox',
    body: `${waiting} waiting for an answer.`,
    link: '/inbox',
  });
}

async function tellOfStoppedReplies(services: Services, workspaceId: string, ids: string[]): Promise<void> {
  const { state, authorId, deleted } = inboxReplies;
  const stopped = await services.db
    .select({ state, authorId, network: inboxItems.network })
    .from(inboxReplies)
    .innerJoin(inboxItems, eq(inboxItems.id, inboxReplies.itemId))
    .where(and(inArray(inboxReplies.id, ids), inArray(state, ['failed', 'unconfirmed']), eq(deleted, false)));
  for (const reply of stopped) {
    const name = NETWORK_NAMES[reply.network].short;
    const words =
      reply.state === 'failed'
        ? { title: `A reply on ${name} was not sent`, body: 'The Inbox says why. Answer again there.' }
        : {
            title: `Did your reply reach ${name}?`,
            body: `${name} gave no clear answer. Look there before you answer again.`,
          };
    await notifyWorkspace(services, workspaceId, {
      ...words,
      topic: 'publishing',
      link: '/inbox',
      once: reply.authorId ? undefined : oncePerHour(services, `automatic-reply:${workspaceId}`),
      to: ({ userId, role }) => (reply.authorId ? userId === reply.authorId : roleAllows(role, 'editor')),
    });
  }
}
