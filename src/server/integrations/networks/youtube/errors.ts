import { z } from 'zod';
import { DAY, SECOND } from '../../../../domain/time/durations.ts';
import { inZone } from '../../../../domain/time/in-zone.ts';
import type { Answer } from '../call-network.ts';
import { NetworkError } from '../outcome.ts';

export const NO_CHANNEL = 'This Google account has no YouTube channel.';

const REFUSALS = new Map([
  ['youtubeSignupRequired', NO_CHANNEL],
  ['accessNotConfigured', "This site's operator must enable the YouTube Data API in its Google project."],
  ['invalidTitle', 'YouTube refused the title. Change it.'],
  ['invalidDescription', 'YouTube refused the description. Change it.'],
  ['forbiddenPrivacySetting', 'This YouTube channel may not use the chosen visibility.'],
  ['commentsDisabled', 'Comments are turned off for this video.'],
  ['parentCommentNotFound', 'That comment is no longer on YouTube.'],
  ['commentTextTooLong', 'YouTube says that the reply is too long.'],
]);

const problem = z
  .object({
    error: z.object({
      message: z.string().default(''),
      errors: z.array(z.object({ reason: z.string().optional() })).default([]),
    }),
  })
  .catch({ error: { message: '', errors: [] } });

export function youtubeError({ status, headers, body }: Answer, now: Date): NetworkError {
  const { message, errors } = problem.parse(body).error;
  const reason = errors[0]?.reason ?? '';
  const waitMs = Number(headers.get('retry-after')) * SECOND || undefined;

  if (status < 400 || status >= 500) {
    return new NetworkError('unknown', `YouTube had a fault of its own (status ${status}).`, waitMs);
  }
  // The day's uploads run out under the name of a brief throttle; only the message tells them apart.
  if (/^(quota|dailyLimit)Exceeded$/.test(reason) || /Video Uploads per day/i.test(message)) {
    const spent = 'This site has used up its YouTube quota for today. It renews at midnight, Pacific time.';
    return new NetworkError('retry', spent, untilPacificMidnight(now), 'app');
  }
  if (reason === 'uploadLimitExceeded') {
    return new NetworkError(
      'retry',
      'This channel has reached the uploads that YouTube allows it in a day.',
      DAY,
    );
  }
  if (status === 429 || /rateLimitExceeded$/i.test(reason)) {
    return new NetworkError('retry', 'YouTube is limiting how often this channel can call it.', waitMs);
  }
  const refusal = REFUSALS.get(reason);
  if (refusal) return new NetworkError('rejected', refusal).withCode(reason);
  if (status === 401 || reason === 'insufficientPermissions' || /insufficient auth/i.test(message)) {
    return new NetworkError('reconnect', 'YouTube no longer accepts the connection to this channel.');
  }
  const said = message || `status ${status}`;
  return new NetworkError('rejected', `YouTube refused it: ${said}`).withCode(reason || status);
}

function untilPacificMidnight(now: Date): number {
  return inZone(now, 'America/Los_Angeles').add({ days: 1 }).startOfDay().epochMilliseconds - now.getTime();
}
