import { and, eq, gt, ne } from 'drizzle-orm';
import { countOf } from '../../../domain/text/words.ts';
import type { Services } from '../services.ts';
import { monthlyReports, reportLinks } from './tables.ts';

/** For someone who is no longer an editor. Returns sentences about what this ended, or an empty string. */
export async function endReportsOf(
  { db, clock }: Services,
  workspaceId: string,
  userId: string,
): Promise<string> {
  const theirs = (table: typeof reportLinks | typeof monthlyReports) =>
    and(eq(table.workspaceId, workspaceId), eq(table.madeBy, userId));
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
