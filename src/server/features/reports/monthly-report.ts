import { eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { MonthlyReport } from '../../../contract/reports.ts';
import { addMonths } from '../../../domain/time/dates.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict } from '../../infra/errors.ts';
import type { UserActor } from '../access/actor.ts';
import { requireFeature } from '../billing/limits.ts';
import { mustConfirmEmail, requireConfirmed } from '../identity/email-state.ts';
import { getUser } from '../identity/users.ts';
import { NO_MAIL_SERVER } from '../mail/mail.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { lastDueMonth, mailingTime } from './mailing-times.ts';
import { whyMayNotReport } from './may-report.ts';
import { monthlyReports } from './tables.ts';
import { markUnsubscribed } from './unsubscribe.ts';

/** Saving sends nothing, and never brings a month back, so a workspace mails a few people once a month at most. */
export async function setMonthlyReport(
  outer: Services,
  { workspace, userId }: UserActor,
  wanted: Received<'PUT /api/monthly-report', 'body'>,
): Promise<MonthlyReport> {
  const recipients = [...new Set(wanted.recipients)];
  if (recipients.length > 0) {
    await requireFeature(outer, workspace.id, 'analyticsExport');
    if (!outer.mailer) throw conflict('no_mail', NO_MAIL_SERVER);
    await requireConfirmed(outer, userId, 'mail a report');
  }
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db, clock } = services;
    const stored = await findMonthlyReport(db, workspace.id);
    const coming = addMonths(lastDueMonth(clock(), workspace.timeZone), 1);
    const keepsPlace = stored && (stored.recipients.length > 0 || stored.nextMonth > coming);
    const nextMonth = keepsPlace ? stored.nextMonth : coming;
    const { comments, showsSales = stored?.showsSales ?? true } = wanted;
    const set = { madeBy: userId, recipients, comments, showsSales, nextMonth };
    await db
      .insert(monthlyReports)
      .values({ workspaceId: workspace.id, ...set })
      .onConflictDoUpdate({ target: monthlyReports.workspaceId, set });
    return readMonthlyReport(services, workspace);
  });
}

export async function readMonthlyReport(services: Services, workspace: Workspace): Promise<MonthlyReport> {
  const stored = await findMonthlyReport(services.db, workspace.id);
  const { comments = '', showsSales = true } = stored ?? {};
  if (!stored?.recipients.length) return { recipients: [], comments, showsSales, next: null, problem: null };
  const { recipients, nextMonth, madeBy } = stored;
  return {
    recipients: await markUnsubscribed(services.db, workspace.id, recipients),
    comments,
    showsSales,
    next: { month: nextMonth, at: mailingTime(nextMonth, workspace.timeZone).toISOString() },
    problem: (await whyMayNotMail(services, workspace, madeBy)) ?? null,
  };
}

export async function whyMayNotMail(services: Services, workspace: Workspace, userId: string) {
  if (!services.mailer) return NO_MAIL_SERVER;
  if (mustConfirmEmail(services.config, await getUser(services.db, userId)))
    return 'Whoever set it up has not confirmed their email address.';
  return whyMayNotReport(services, workspace, userId);
}

export async function findMonthlyReport(db: Db, workspaceId: string) {
  const [found] = await db.select().from(monthlyReports).where(eq(monthlyReports.workspaceId, workspaceId));
  return found;
}
