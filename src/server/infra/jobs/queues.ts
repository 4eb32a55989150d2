import type { QueueOptions } from 'pg-boss';

/** For work that picks up where it stopped. Its worker is presumed dead after pg-boss's shortest silence. */
const RESUMABLE = {
  heartbeatSeconds: 10,
  retryLimit: 100,
  retryDelay: 1,
  retryBackoff: true,
  retryDelayMax: 30,
};

/** How pg-boss retries each kind of job. `server/jobs.ts` says what the jobs do. */
export const QUEUES = {
  // The waits double from about 30 seconds, so the last attempt comes about eight hours after the first.
  'send-mail': { heartbeatSeconds: 300, retryLimit: 10, retryDelay: 20, retryBackoff: true },
  'send-push': { heartbeatSeconds: 60, retryLimit: 9, retryDelay: 60 },
  'write-run': RESUMABLE,
  'run-import': RESUMABLE,
  'redraw-posters': RESUMABLE,
  'make-showings': { ...RESUMABLE, retryDelay: 60, retryDelayMax: 900 },
  // A change that is still due is applied by the schedule.
  'apply-plan-change': { heartbeatSeconds: 60, retryLimit: 0 },
  // A channel whose figures are still due is queued again by the schedule.
  'read-figures': { heartbeatSeconds: 300, retryLimit: 0 },
  // These two are also queued again by a schedule, for as long as their row is due.
  'read-inbox': { heartbeatSeconds: 60, retryLimit: 0 },
  'send-reply': { heartbeatSeconds: 10, retryLimit: 0 },
} satisfies Record<string, QueueOptions>;

export type QueueName = keyof typeof QUEUES;
