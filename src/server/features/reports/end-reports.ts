import { and, eq, gt, inArray, ne, type SQL } from 'drizzle-orm';
import { countOf } from '../../../domain/text/words.ts';
import type { Services } from '../services.ts';
import { monthlyReports, reportLinks } from './tables.ts';

type ReportTable = typeof reportLinks | typeof monthlyReports;

/** Who has a report link that is open, or a monthly report that is on, in each of these workspaces. */
export function reportSenders({ db, clock }: Services, workspaceIds: string[]) {
  const senders = (table: ReportTable, isLive: SQL) =>
    db
      .select({ workspaceId: table.workspaceId, madeBy: table.madeBy })
      .from(table)
      .where(and(inArray(table.workspaceId, workspaceIds), isLive));
  return senders(reportLinks, gt(reportLinks.expiresAt, clock())).union(
    senders(monthlyReports, ne(monthlyReports.recipients, [])),
  );
}

/** For someone who is no longer an editor. Returns sentences about what this ended, or an empty string. */
export async function endReportsOf(
  { db, clock }: Services,
  workspaceId: string,
  userId: string,
): Promise<string> {
  const theirs = (table: ReportTable) => and(eq(table.workspaceId, workspaceId), eq(table.madeBy, userId));
  const links = await db
    .delete(reportLinks)
    .where(and(theirs(reportLinks), gt(reportLinks.expiresAt, clock())))
    .returning();
  const mail = await db
    .update(monthlyReports)
    .set({ recipients: [] })
    .where(and(theirs(monthlyReports), ne(monthlyReports.recipients, [])))
    .returning();
  return [
    links.length > 0 ? ` ${countOf(links.length, 'report link')} stopped working.` : '',
    mail.length > 0 ? ' The monthly report is now off.' : '',
  ].join('');
}
