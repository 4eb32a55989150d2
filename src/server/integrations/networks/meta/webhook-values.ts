import { z } from 'zod';
import { SECOND } from '../../../../domain/time/durations.ts';

// As seconds, this is in the year 5138. As milliseconds, it is in 1973.
const SMALLEST_MILLISECONDS = 1e11;
const LATEST = new Date('2100-01-01');

/** The account that a webhook's entry concerns, and when Meta sent it. */
export interface WebhookSource {
  accountId: string;
  at: Date;
}

/** A longer one could not be indexed. */
export const webhookId = z.union([z.string().regex(/^[!-~]{1,1000}$/), z.int().transform(String)]);

/** Meta gives seconds for comments and milliseconds for messages. A time that makes no sense counts as missing. */
export const webhookTime = z
  .number()
  .positive()
  .transform((time) => new Date(time < SMALLEST_MILLISECONDS ? time * SECOND : time))
  .pipe(z.date().max(LATEST))
  .optional()
  .catch(undefined);
