import { z } from 'zod';
import { HOUR, MINUTE } from '../../../../domain/time/durations.ts';
import type { Answer } from '../call-network.ts';
import { isNotFound, type ErrorTable } from '../meta/errors.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';

type Verdict = ErrorTable[number];

const NOT_THERE = 4279009;

const NOT_READY: Verdict = ['pending', 'Threads is still processing the post.'];
const THROTTLED: Verdict = ['retry', 'Threads is limiting how often this account can call it.', 15 * MINUTE];
const DEAD: Verdict = ['reconnect', 'Threads no longer accepts the connection to this account.'];
const RESTRICTED: Verdict = [
  'rejected',
  'This Threads account is restricted. Open Threads, follow what it asks, then retry.',
];
const NOT_FETCHED: Verdict = [
  'retry',
  'Threads could not fetch the media from this site. PUBLIC_URL must be reachable from the internet.',
];

const BY_SUBCODE: ErrorTable = {
  [NOT_THERE]: ['rejected', 'It is no longer on Threads, or this account may not see it.'],
  4279004: NOT_READY,
  2207003: NOT_READY,
  2207051: RESTRICTED,
  4279013: RESTRICTED,
  // Instagram's code for a spent day. Threads documents none of its own.
  2207042: ['retry', "This account has reached Threads' limit of posts for one day.", HOUR],
};
const BY_CODE: ErrorTable = {
  4: THROTTLED,
  17: THROTTLED,
  32: THROTTLED,
  613: THROTTLED,
  102: DEAD,
  190: DEAD,
  368: RESTRICTED,
};
const BY_WORDS: [RegExp, Verdict][] = [
  [/THREADS_API__LINK_LIMIT_EXCEEDED/, ['rejected', 'Threads says that the post has more than 5 links.']],
  [/media could not be fetched/i, NOT_FETCHED],
];

// The first is spelt as Threads spells it.
const VIDEO_FAULTS: Record<string, string> = {
  INVALID_ASPEC_RATIO: 'shape',
  INVALID_BIT_RATE: 'bit rate',
  INVALID_DURATION: 'length',
  INVALID_FRAME_RATE: 'frame rate',
  INVALID_AUDIO_CHANNELS: 'sound',
  INVALID_AUDIO_CHANNEL_LAYOUT: 'sound',
  FAILED_PROCESSING_AUDIO: 'sound',
  FAILED_PROCESSING_VIDEO: 'format',
};

const envelope = z.object({
  error: z.object({
    message: z.string().default(''),
    code: z.number(),
    error_subcode: z.number().default(0),
    is_transient: z.boolean().optional(),
    error_user_msg: z.string().optional(),
  }),
});

/** The code decides and not the status, since Threads gives some plain refusals as a 500. */
export function threadsError({ status, body }: Answer): NetworkError {
  const ownFault: Verdict = ['unknown', `Threads had a fault of its own (status ${status}).`];
  const error = envelope.safeParse(body).data?.error;
  if (!error) return new NetworkError(...(status === 429 ? THROTTLED : ownFault));

  const { code, error_subcode: subcode } = error;
  const known =
    BY_WORDS.find(([words]) => words.test(JSON.stringify(body)))?.[1] ??
    BY_SUBCODE[subcode] ??
    BY_CODE[code] ??
    (status === 429 ? THROTTLED : undefined);
  const isOwnFault = code === 1 || code === 2 || error.is_transient || (status >= 500 && code !== 100);
  const refused: Verdict = ['rejected', `Threads refused it: ${error.error_user_msg ?? error.message}`];
  return new NetworkError(...(known ?? (isOwnFault ? ownFault : refused))).withCode(`${code}/${subcode}`);
}

/** Threads says this of what does not exist, and also of what it has only just made. */
export const isNotThere = (error: unknown) =>
  hasRemedy(error, 'rejected') && error.code?.endsWith(`/${NOT_THERE}`) === true;

export const isGone = (error: unknown) => isNotFound(error) || isNotThere(error);

/** Why a container ended in `ERROR`, and whether a new one may do better. */
export function containerError(said = 'UNKNOWN'): NetworkError {
  if (/FAILED_DOWNLOADING|could not be fetched/i.test(said)) return new NetworkError(...NOT_FETCHED);
  if (said === 'UNKNOWN') return new NetworkError('retry', 'Threads could not take the post just now.');
  const fault = VIDEO_FAULTS[said];
  if (!fault) return new NetworkError('rejected', `Threads could not process it: ${said}`);
  const sentence = `Threads does not take the video's ${fault}. Export it as an H.264 MP4 with AAC sound.`;
  return new NetworkError('rejected', sentence).withCode(said);
}
