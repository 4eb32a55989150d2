import { HOUR, MINUTE } from '../domain/time/durations.ts';
import { startRepeating } from './features/again/make-showings.ts';
import { startCollecting } from './features/analytics/worker.ts';
import { startWatchingApprovals } from './features/approvals/overdue.ts';
import { startBilling } from './features/billing/worker.ts';
import { startImporting } from './features/imports/run-import.ts';
import { startMail } from './features/mail/worker.ts';
import { mailGatheredNotices } from './features/notifications/mail-notices.ts';
import { startPushing } from './features/notifications/push/outbox.ts';
import { startRedrawing } from './features/posts/facts/redraw-posters.ts';
import { startPublishing } from './features/publishing/worker.ts';
import { startWriting } from './features/runs/write-run.ts';
import type { Services } from './features/services.ts';
import { startChatMail } from './features/support/chat-mail.ts';
import { withCleanup } from './infra/cleanup.ts';
import { repeat } from './infra/repeat.ts';
import { warnOfSiteCaps } from './workflows/console/costs.ts';
import { upkeep } from './workflows/upkeep/upkeep.ts';

/** Starts everything that happens with no page open. Stopping waits for the calls in flight. */
export function startWorker(services: Services) {
  return withCleanup(async (onStop) => {
    for (const start of [
      startMail,
      startPublishing,
      startCollecting,
      startBilling,
      startWriting,
      startImporting,
      startWatchingApprovals,
      startChatMail,
    ])
      await start(services, onStop);
    startPushing(services, onStop);
    startRedrawing(services, onStop);
    startRepeating(services, onStop);
    onStop(
      repeat({ name: 'Mailing gathered notices', everyMs: MINUTE, log: services.log }, () =>
        mailGatheredNotices(services),
      ),
    );
    onStop(
      repeat({ name: 'Upkeep', everyMs: HOUR, log: services.log, startNow: true }, () => upkeep(services)),
    );
    onStop(
      repeat({ name: "The watch on the site's caps", everyMs: 5 * MINUTE, log: services.log }, () =>
        warnOfSiteCaps(services),
      ),
    );
    return {};
  });
}
