import { and, eq, gt, like } from 'drizzle-orm';
import type { NoticeTopic } from '../../../domain/team/account.ts';
import { roleAllows, type MemberRole } from '../../../domain/team/roles.ts';
import { after, HOUR, MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { users } from '../identity/tables.ts';
import type { Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import { mailNotices, wantsMail } from './mail-notices.ts';
import { queuePush } from './push/outbox.ts';
import { notices } from './tables.ts';

const MAILS_AN_HOUR: Record<NoticeTopic, number> = {
  publishing: 3,
  reminder: 20,
  approval: 3,
  billing: 10,
  inbox: 1,
  team: 10,
};
const HEARD_BY: Record<NoticeTopic, MemberRole> = {
  publishing: 'contributor',
  reminder: 'editor',
  approval: 'contributor',
  billing: 'owner',
  inbox: 'editor',
  team: 'viewer',
};
const LAST_MAIL =
  'To spare your inbox, any more of these within the hour come gathered, unless you read them in Chapisha first.';
const GATHER_FOR = 10 * MINUTE;

export interface Member {
  userId: string;
  role: MemberRole;
}

export interface Notice {
  topic: NoticeTopic;
  title: string;
  body: string;
  /** A path in the web app. */
  link: string;
  /** A key that makes a repeat do nothing, for as long as the first notice is kept. */
  once?: string | undefined;
  /** Narrows those whom the topic concerns. */
  to?: (member: Member) => boolean;
}

/** Tells the members whom it concerns in the app, and by mail as their settings allow. Safe inside a transaction. */
export async function notifyWorkspace(
  services: Services,
  workspaceId: string,
  { to = () => true, ...news }: Notice,
): Promise<void> {
  const { db, clock } = services;
  for (const { userId, mailTopics } of (await membersWhoHear(db, workspaceId, news.topic)).filter(to)) {
    const isWanted = wantsMail(mailTopics, news.topic);
    const allowance = isWanted ? await mailsLeft(services, userId, news.topic) : 0;
    const mailed = allowance > 0;
    const mailAt = isWanted && !mailed ? after(clock(), GATHER_FOR) : null;
    const [added] = await db
      .insert(notices)
      .values({ ...news, workspaceId, userId, mailed, mailAt, createdAt: clock() })
      .onConflictDoNothing()
      .returning({ id: notices.id });
    if (!added) continue;
    if (news.topic === 'reminder') {
      const link = `${news.link}?workspace=${workspaceId}`;
      await queuePush(services, userId, { title: news.title, body: news.body, link, tag: added.id });
    }
    const ending = allowance === 1 ? LAST_MAIL : undefined;
    if (mailed) await mailNotices(services, userId, [{ ...news, workspaceId }], ending);
  }
}

export async function membersWhoHear(db: Db, workspaceId: string, topic: NoticeTopic) {
  const members = await db
    .select({ userId: users.id, mailTopics: users.mailTopics, role: memberships.role })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(memberships.workspaceId, workspaceId));
  return members.filter(({ role }) => roleAllows(role, HEARD_BY[topic]));
}

// Counted without a lock, which could deadlock a caller; transactions side by side may each add one more.
async function mailsLeft({ db, clock }: Services, userId: string, topic: NoticeTopic): Promise<number> {
  const recent = and(
    eq(notices.userId, userId),
    eq(notices.topic, topic),
    eq(notices.mailed, true),
    gt(notices.createdAt, after(clock(), -HOUR)),
  );
  return MAILS_AN_HOUR[topic] - (await db.$count(notices, recent));
}

/** A notice's `once` key, by which news of one kind is told once an hour. */
export const oncePerHour = ({ clock }: Services, kind: string) =>
  `${kind}:${Math.floor(clock().getTime() / HOUR)}`;

/** Lets news of a kind be told again within its hour. */
export async function forgetOnce(db: Db, workspaceId: string, kind: string): Promise<void> {
  await db
    .update(notices)
    .set({ once: null })
    .where(and(eq(notices.workspaceId, workspaceId), like(notices.once, `${kind}:%`)));
}
