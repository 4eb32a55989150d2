import { and, inArray, isNotNull, lte } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import type { MailTopic, NoticeTopic } from '../../../domain/team/account.ts';
import { mustConfirmEmail } from '../identity/email-state.ts';
import { queueTopicMail } from '../identity/unsubscribe.ts';
import { getUser } from '../identity/users.ts';
import { mailLink, queueMail } from '../mail/mail.ts';
import { inTransaction, type Services } from '../services.ts';
import { workspacesOf } from '../workspaces/workspaces.ts';
import { notices } from './tables.ts';

const MOST_FOR_A_WORKSPACE = 20;
const READERS_AT_ONCE = 200;

type Notice = Pick<typeof notices.$inferSelect, 'topic' | 'title' | 'body' | 'link' | 'workspaceId'>;

export const wantsMail = (chosen: MailTopic[], topic: NoticeTopic) =>
  topic === 'team' || chosen.includes(topic);

/** Mails notices of one topic as one. Someone with several workspaces reads which each is about, and lands there. */
export async function mailNotices(services: Services, userId: string, all: Notice[], ending?: string) {
  const [first] = all;
  const { email, emailState, mailTopics } = await getUser(services.db, userId);
  if (!first || !wantsMail(mailTopics, first.topic) || mustConfirmEmail(services.config, { emailState }))
    return;
  const theirs = await workspacesOf(services.db, userId);
  const hasSeveral = theirs.length > 1;
  const nameOf = (workspaceId: string) => theirs.find(({ id }) => id === workspaceId)?.name ?? '';

  function titleOf({ topic, title, workspaceId }: Notice): string {
    const isOfPerson = topic === 'billing' || topic === 'team';
    const name = nameOf(workspaceId);
    return hasSeveral && !isOfPerson && !title.includes(name) ? `${name}: ${title}` : title;
  }
  function linkOf({ link, workspaceId }: Notice): string {
    const address = new URL(mailLink(services, link));
    if (hasSeveral) address.searchParams.set('workspace', workspaceId);
    return address.href;
  }
  const listOf = ([workspaceId, some]: [string, Notice[]]) => [
    ...some.slice(0, MOST_FOR_A_WORKSPACE).map((one) => [titleOf(one), one.body, linkOf(one)].join('\n')),
    ...(some.length > MOST_FOR_A_WORKSPACE
      ? [`And ${some.length - MOST_FOR_A_WORKSPACE} more, under the bell in ${nameOf(workspaceId)}.`]
      : []),
  ];

  const isOne = all.length === 1;
  const paragraphs = isOne
    ? [first.body, linkOf(first)]
    : [...groupBy(all, (one) => one.workspaceId)].flatMap(listOf);
  const mail = {
    to: email,
    subject: isOne ? titleOf(first) : `${titleOf(first)}, and ${all.length - 1} more`,
    text: [...paragraphs, ending].filter(Boolean).join('\n\n'),
  };
  await (first.topic === 'team'
    ? queueMail(services, mail)
    : queueTopicMail(services, userId, first.topic, mail));
}

/** Mails what was held back to spare an inbox, and is still unread. */
export function mailGatheredNotices(outer: Services): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const { id, userId, mailAt } = notices;
    const readers = db
      .selectDistinct({ userId })
      .from(notices)
      .where(lte(mailAt, clock()))
      .limit(READERS_AT_ONCE);
    const waiting = db
      .select({ id })
      .from(notices)
      .where(and(inArray(userId, readers), isNotNull(mailAt)))
      .for('no key update', { skipLocked: true });
    const taken = await db.update(notices).set({ mailAt: null }).where(inArray(id, waiting)).returning();
    const unread = taken
      .filter(({ readAt }) => readAt === null)
      .toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
    for (const [reader, theirs] of groupBy(unread, (one) => one.userId))
      for (const some of groupBy(theirs, (one) => one.topic).values())
        await mailNotices(services, reader, some);
  });
}
