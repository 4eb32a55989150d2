import { HOUR, SECOND } from '../domain/time/durations.ts';
import { EVENT_READERS } from './event-readers.ts';
import { readEvents } from './features/events/read-events.ts';
import { NO_MAIL_SERVER } from './features/mail/mail.ts';
import { startPublishing } from './features/publishing/worker.ts';
import type { Services } from './features/services.ts';
import { startWebhooks } from './features/webhooks/dispatcher.ts';
import { withCleanup } from './infra/cleanup.ts';
import { startJobs } from './infra/jobs/start-jobs.ts';
import { repeat, type Stop } from './infra/repeat.ts';
import { QUEUED_JOBS, SCHEDULED_JOBS } from './jobs.ts';
import { sweepLeftovers } from './workflows/upkeep/sweep-leftovers.ts';

/** How long events wait for a burst of posts, with which their readers would share the database. */
const POSTS_FIRST_FOR = 5 * SECOND;

/** Starts everything that happens with no page open. Stopping waits for the calls in flight. */
export function startWorker(services: Services) {
  if (!services.mailer) services.log.warn(NO_MAIL_SERVER);
  return withCleanup(async (onStop) => {
    await startJobs(services, { queued: QUEUED_JOBS, scheduled: SCHEDULED_JOBS }, onStop);
    const { isInBurst } = await startPublishing(services, onStop);
    onStop(startWebhooks(services));
    onStop(keepReadingEvents(services, isInBurst));
    // Not a scheduled job either: that runs on one machine, and each machine has its own folders.
    const sweeping = { name: 'Sweeping leftovers', everyMs: HOUR, log: services.log, startNow: true };
    onStop(repeat(sweeping, () => sweepLeftovers(services)));
    return {};
  });
}

// Not a scheduled job: those start seconds apart, and a reminder or a failure should be told at once.
function keepReadingEvents(services: Services, isInBurst: () => boolean): Stop {
  let readAt = performance.now();
  return repeat({ name: 'Reading events', everyMs: SECOND / 4, log: services.log }, async () => {
    if (isInBurst() && performance.now() < readAt + POSTS_FIRST_FOR) return;
    await readEvents(services, EVENT_READERS);
    readAt = performance.now();
  });
}
