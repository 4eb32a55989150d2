import { and, eq } from 'drizzle-orm';
import type { ReportMessage } from '../../../contract/report-page.ts';
import type { Db } from '../../infra/db/database.ts';
import { hashToken, sameToken } from '../../infra/tokens.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { reportOptOuts } from './tables.ts';

export const unsubscribePath = (services: Services, workspaceId: string, email: string) =>
  pathOf(tokenFor(services, workspaceId, hashToken(email)));

export async function markUnsubscribed(db: Db, workspaceId: string, emails: string[]) {
  const rows = await db.select().from(reportOptOuts).where(eq(reportOptOuts.workspaceId, workspaceId));
  const hashes = new Set(rows.map(({ emailHash }) => emailHash));
  return emails.map((email) => ({ email, unsubscribed: hashes.has(hashToken(email)) }));
}

/** Makes the change, if there is one, and says where the recipient now stands. Undefined for a broken link. */
export async function settleSubscription(
  services: Services,
  token: string,
  change?: 'stop' | 'resume',
): Promise<ReportMessage | undefined> {
  const { db, clock } = services;
  const [workspaceId = '', emailHash = ''] = token.split('.');
  if (!sameToken(token, tokenFor(services, workspaceId, emailHash))) return undefined;
  const [workspace] = await db.select().from(workspaces).where(eq(workspaces.id, workspaceId));
  if (!workspace) return { title: 'These reports have ended', text: 'No more of them will be sent.' };

  const theirs = and(eq(reportOptOuts.workspaceId, workspaceId), eq(reportOptOuts.emailHash, emailHash));
  if (change === 'resume') await db.delete(reportOptOuts).where(theirs);
  if (change === 'stop')
    await db
      .insert(reportOptOuts)
      .values({ workspaceId, emailHash, createdAt: clock() })
      .onConflictDoNothing();

  if ((await db.$count(reportOptOuts, theirs)) > 0)
    return {
      title: 'You are unsubscribed',
      text: `The monthly report of ${workspace.name} will no longer be mailed to you.`,
      button: { label: 'Subscribe again', action: `${pathOf(token)}?undo=true` },
    };
  return {
    title: change ? 'You are subscribed again' : 'Stop the monthly report?',
    text: `The report of ${workspace.name} can be mailed to you once a month until you unsubscribe.`,
    button: { label: 'Unsubscribe', action: pathOf(token) },
  };
}

// It never expires, since people unsubscribe from old mail, and it can do nothing else.
function tokenFor({ vault }: Services, workspaceId: string, emailHash: string): string {
  return [workspaceId, emailHash, vault.sign(`report-mail:${workspaceId}:${emailHash}`)].join('.');
}

const pathOf = (token: string) => `/report-mail/${token}`;
