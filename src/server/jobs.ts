import { makeShowings, queueDueShowings } from './features/again/make-showings.ts';
import { queueDueReads } from './features/analytics/collector/collect.ts';
import { enrol } from './features/analytics/collector/enrol.ts';
import { forgetFigures } from './features/analytics/collector/forget.ts';
import { readChannel } from './features/analytics/collector/read-channel.ts';
import { tellOfOverduePosts } from './features/approvals/overdue.ts';
import { checkDuePayments } from './features/billing/check-payments.ts';
import { reviewDuePlans } from './features/billing/review-plans.ts';
import { runImport, runningImports } from './features/imports/run-import.ts';
import { forgetOldVisitors } from './features/inbox/forget-visitors.ts';
import { queueDueReadings, readIfDue } from './features/inbox/reading/poll.ts';
import { queueDueReplies, sendIfDue } from './features/inbox/replies/send-reply.ts';
import { sendMail, waitingMail } from './features/mail/send-mail.ts';
import { mailGatheredNotices } from './features/notifications/mail-notices.ts';
import { sendQueuedPush, waitingPushes } from './features/notifications/push/outbox.ts';
import { applyDuePlanChanges, applyPlanChange } from './features/plan-limits/apply-plan-changes.ts';
import { redrawPosters, workspacesWithOldPosters } from './features/posts/facts/redraw-posters.ts';
import { checkChannels } from './features/publishing/check-channels.ts';
import { liftCostHolds } from './features/publishing/cost-holds.ts';
import { hasBacklog } from './features/publishing/due.ts';
import { pruneWaits } from './features/publishing/waits.ts';
import { mailDueReports } from './features/reports/mail-reports.ts';
import { runsBeingWritten, writeRun } from './features/runs/write-run.ts';
import type { Services } from './features/services.ts';
import { mailUnreadChats } from './features/support/chat-mail.ts';
import { idsOf } from './infra/db/rows.ts';
import type { QueuedJob, ScheduledJob } from './infra/jobs/job.ts';
import type { QueueName } from './infra/jobs/queues.ts';
import { warnOfSiteCaps } from './workflows/console/costs.ts';
import { upkeep } from './workflows/upkeep/upkeep.ts';

/** Jobs that a use case queues for one row, with `queue.add`. */
export const QUEUED_JOBS: Record<QueueName, QueuedJob<Services>> = {
  'send-mail': { run: sendMail, concurrency: 4, findWaiting: waitingMail },
  'send-push': { run: sendQueuedPush, concurrency: 16, findWaiting: waitingPushes },
  'write-run': { run: writeRun, concurrency: 8, findWaiting: runsBeingWritten },
  // Two workers at one import double no post, so after a restart it need not wait for a missed heartbeat.
  'run-import': { run: runImport, concurrency: 2, findWaiting: runningImports, takeOverAtStart: true },
  'redraw-posters': { run: redrawPosters, concurrency: 1, findWaiting: workspacesWithOldPosters },
  'make-showings': { run: makeShowings, concurrency: 2 },
  'apply-plan-change': { run: applyPlanChange, concurrency: 1 },
  'read-figures': { run: readChannel, concurrency: 8 },
  'read-inbox': { run: readIfDue, concurrency: 8 },
  'send-reply': { run: sendIfDue, concurrency: 4 },
};

const everySeconds = (seconds: number) => `*/${seconds} * * * * *`;
const everyMinutes = (minutes: number) => `0 */${minutes} * * * *`;
// Not on the hour, when most posts go out.
const HOURLY = '0 23 * * * *';

export const SCHEDULED_JOBS: Record<string, ScheduledJob<Services>> = {
  'check-payments': { cron: everySeconds(2), run: checkDuePayments, atStart: true },
  'queue-due-replies': { cron: everySeconds(5), run: queueDueReplies, atStart: true },
  'check-tokens': { cron: everySeconds(10), run: checkChannels },
  'queue-due-showings': { cron: everySeconds(15), run: queueDueShowings },
  'queue-due-reads': { cron: everySeconds(15), run: queueReadsAfterPosts },
  'queue-due-inboxes': { cron: everySeconds(15), run: queueDueReadings },
  'tell-of-overdue-posts': { cron: everySeconds(15), run: tellOfOverduePosts },
  'mail-unread-chats': { cron: everySeconds(15), run: mailUnreadChats },
  'mail-gathered-notices': { cron: everyMinutes(1), run: mailGatheredNotices },
  'review-plans': { cron: everyMinutes(1), run: reviewDuePlans, atStart: true },
  'apply-due-plan-changes': { cron: everyMinutes(1), run: applyDuePlanChanges, atStart: true },
  'lift-cost-holds': { cron: everyMinutes(1), run: liftCostHolds },
  'warn-of-site-caps': { cron: everyMinutes(5), run: warnOfSiteCaps },
  'mail-due-reports': { cron: everyMinutes(10), run: mailDueReports, atStart: true },
  'queue-waiting-work': { cron: HOURLY, run: queueWaitingWork, atStart: true },
  'forget-figures': { cron: HOURLY, run: forgetFigures, atStart: true },
  'forget-old-visitors': { cron: HOURLY, run: forgetOldVisitors, atStart: true },
  'enrol-figures': { cron: HOURLY, run: (services) => enrol(services, 'all'), atStart: true },
  'prune-waits': { cron: HOURLY, run: pruneWaits },
  upkeep: { cron: HOURLY, run: upkeep, atStart: true },
};

async function queueReadsAfterPosts(services: Services): Promise<void> {
  if (!(await hasBacklog(services))) await queueDueReads(services);
}

async function queueWaitingWork(services: Services): Promise<void> {
  for (const name of Object.keys(QUEUED_JOBS) as QueueName[]) {
    const waiting = (await QUEUED_JOBS[name].findWaiting?.(services)) ?? [];
    await services.queue.add(services.db, name, idsOf(waiting));
  }
}
