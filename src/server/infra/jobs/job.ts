import type { Db } from '../db/database.ts';

/** One attempt at a job, as its use case sees it. */
export interface JobAttempt {
  /** Aborted when the worker stops, or the job is cancelled, restarted or given to another worker. */
  signal: AbortSignal;
  /** There will be no retry after this attempt. */
  isLast: boolean;
  /** Whether this worker still has the job. Inside a transaction, a yes holds until that ends. */
  isStillOurs: (db: Db) => Promise<boolean>;
}

/**
 * `more` sends an unfinished job to the back of its queue, so that long jobs take turns with short ones.
 * `retry` counts as a failed attempt, like throwing, but is not logged.
 */
export type JobOutcome = 'done' | 'more' | 'retry';

export interface QueuedJob<Services> {
  run: (services: Services, id: string, attempt: JobAttempt) => Promise<JobOutcome | void>;
  /** How many run side by side in one process. */
  concurrency: number;
  /** The rows that need this job. Backups hold no jobs, so these are queued again at each start and hourly. */
  findWaiting?: (services: Services) => Promise<{ id: string }[]>;
  /** A starting worker takes these jobs over at once, even though their worker may still be alive. */
  takeOverAtStart?: boolean;
}

/** Runs on its schedule, in one worker at a time. */
export interface ScheduledJob<Services> {
  /** A cron expression whose first field is seconds. */
  cron: string;
  run: (services: Services) => Promise<unknown>;
  /** It also runs whenever a worker starts. */
  atStart?: boolean;
}
