import { and, eq, lt, ne } from 'drizzle-orm';
import type { Comparison, SalesComparison } from '../../../contract/analytics.ts';
import { describeChange, figureText, MEASURE_NAMES, type Change } from '../../../domain/results/figures.ts';
import { AS_RECORDED, REPORT_LINK_DAYS, wholeMonth } from '../../../domain/results/report.ts';
import {
  describeSalesChange,
  hasSalesFigures,
  SALES_MEASURE_NAMES,
  salesText,
} from '../../../domain/results/sales-figures.ts';
import { addMonths, monthName } from '../../../domain/time/dates.ts';
import { readComparison } from '../analytics/results/overview.ts';
import { readScope, type ResultsScope } from '../analytics/results/scope.ts';
import { readSales } from '../analytics/sales/read-sales.ts';
import { getUser } from '../identity/users.ts';
import { mailLink, queueMail } from '../mail/mail.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { workspaces } from '../workspaces/tables.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { agencyOf } from './agency.ts';
import { lastDueMonth } from './mailing-times.ts';
import { findMonthlyReport, whyMayNotMail } from './monthly-report.ts';
import { addReportLink } from './report-links.ts';
import { monthlyReports } from './tables.ts';
import { markUnsubscribed, unsubscribePath } from './unsubscribe.ts';

const HEADLINES = ['posts', 'views', 'interactions', 'followers'] as const;
const SALES_HEADLINES = ['taps', 'questions', 'answerSeconds', 'sales', 'amount'] as const;

type Monthly = typeof monthlyReports.$inferSelect;

interface MonthReport {
  month: string;
  scope: ResultsScope;
  results: Comparison;
  sales: SalesComparison;
}

/** After a long stop, only the latest month is sent. One workspace's failure holds up no other. */
export async function mailDueReports(services: Services): Promise<void> {
  const { db, clock, log } = services;
  const { workspaceId, recipients, nextMonth } = monthlyReports;
  const waiting = await db
    .select({ workspace: workspaces, nextMonth })
    .from(monthlyReports)
    .innerJoin(workspaces, eq(workspaces.id, workspaceId))
    .where(and(ne(recipients, []), lt(nextMonth, clock().toISOString().slice(0, 7))));
  for (const { workspace, nextMonth: unreported } of waiting) {
    const month = lastDueMonth(clock(), workspace.timeZone);
    if (month < unreported) continue;
    await reportMonth(services, workspace, month).catch((error: unknown) =>
      log.error({ err: error, workspaceId: workspace.id }, 'A monthly report failed'),
    );
  }
}

/** The figures take several queries at once, so they are read before the transaction. */
async function reportMonth(services: Services, workspace: Workspace, month: string): Promise<void> {
  const scope = await readScope(services, workspace, wholeMonth(month));
  const results = await readComparison(services.db, scope);
  const { comparison: sales } = await readSales(services, scope, []);
  await withWorkspaceLock(services, workspace.id, (locked) =>
    settleMonth(locked, { month, scope, results, sales }),
  );
}

/** The month is crossed off in the transaction that queues its mail, so it goes exactly once. */
async function settleMonth(services: Services, report: MonthReport): Promise<void> {
  const { month } = report;
  const { workspace } = report.scope;
  const monthly = await findMonthlyReport(services.db, workspace.id);
  if (!monthly?.recipients.length || month < monthly.nextMonth) return;
  await services.db
    .update(monthlyReports)
    .set({ nextMonth: addMonths(month, 1), comments: '' })
    .where(eq(monthlyReports.workspaceId, workspace.id));

  const problem = await whyMayNotMail(services, workspace, monthly.madeBy);
  if (!problem) return mailReport(services, monthly, report);
  await notifyWorkspace(services, workspace.id, {
    topic: 'team',
    to: ({ userId, role }) => userId === monthly.madeBy || role === 'owner',
    title: `The report for ${monthName(month)} was not mailed`,
    body: problem,
    link: '/analytics?view=reports',
  });
}

async function mailReport(
  services: Services,
  monthly: Monthly,
  { month, scope, results, sales }: MonthReport,
) {
  const { db } = services;
  const { workspace } = scope;
  const { madeBy, recipients, showsSales, nextMonth } = monthly;
  const readers = (await markUnsubscribed(db, workspace.id, recipients)).filter((one) => !one.unsubscribed);
  if (readers.length === 0) return;

  const days = REPORT_LINK_DAYS.usual;
  // Comments written for a month that was missed do not describe this one.
  const comments = nextMonth === month ? monthly.comments : '';
  const { path } = await addReportLink(services, scope, { madeBy, comments, showsSales, days, mailed: true });
  const figures = summarise(results, showsSales && hasSalesFigures(sales) ? sales : undefined);
  const maker = await getUser(db, madeBy);
  const sender = (await agencyOf(db, workspace.id)).name || maker.fullName;

  for (const { email } of readers) {
    const unsubscribeUrl = mailLink(services, unsubscribePath(services, workspace.id, email));
    await queueMail(services, {
      to: email,
      replyTo: maker.email,
      subject: `${workspace.name}: social media report for ${monthName(month)}, from ${sender}`,
      text: [
        `${sender} has prepared the social media report of ${workspace.name} for ${monthName(month)}.`,
        figures,
        `Read the whole report, or download it as a PDF. The link works for ${days} days, and needs no account:\n${mailLink(services, path)}`,
        `You get this each month because ${sender} added your address on Chapisha. A reply goes to ${maker.email}.`,
        `Stop these reports: ${unsubscribeUrl}`,
      ].join('\n\n'),
      unsubscribeUrl,
    });
  }
}

function summarise({ totals, previous, sandbox }: Comparison, sales: SalesComparison | undefined): string {
  const lines = HEADLINES.map((measure) =>
    line(
      MEASURE_NAMES[measure],
      figureText(measure, totals[measure]),
      describeChange(measure, previous[measure], totals[measure]),
    ),
  );
  const warning = sandbox || sales?.sandbox ? ['Sandbox figures, which are simulated:'] : [];
  return [...warning, ...lines, ...(sales ? salesLines(sales) : [])].join('\n');
}

function salesLines({ totals, previous }: SalesComparison): string[] {
  const lines = SALES_HEADLINES.map((measure) =>
    line(
      SALES_MEASURE_NAMES[measure],
      salesText(measure, totals[measure]),
      describeSalesChange(measure, previous[measure], totals[measure]),
    ),
  );
  return ['', ...lines, AS_RECORDED];
}

function line(name: string, figure: string, { direction, text }: Change): string {
  const change = direction === 'unknown' ? '' : ` (${text.charAt(0).toLowerCase()}${text.slice(1)})`;
  return `${name}: ${figure}${change}`;
}
