import { z } from 'zod';
import { HOUR, MINUTE } from '../../../../domain/time/durations.ts';
import { parseJson, type Answer } from '../call-network.ts';
import { hasRemedy, NetworkError, type Remedy } from '../outcome.ts';

/** A network's own refusals, by subcode or code: the remedy, our sentence, and how long to wait. */
export type ErrorTable = Record<
  number,
  [remedy: Remedy, sentence: string, waitMs?: number, scope?: NetworkError['scope']]
>;

const APP_THROTTLED = new Set([4, 341]);
const THROTTLED = new Set([17, 32, 613, 80001, 80002]);

const WRONG_KIND_OF_TOKEN = 2069032;

const SHARED: ErrorTable = {
  459: ['reconnect', 'Facebook wants a security check. Log in to Facebook, finish it, then reconnect.'],
  464: ['reconnect', 'The Facebook account is not confirmed. Confirm it, then reconnect.'],
  492: ['reconnect', 'The person who connected this account no longer has a role on its Facebook Page.'],
  2853006: [
    'reconnect',
    'The person who connected this account may not create content on its Facebook Page.',
  ],
  1404078: ['rejected', 'Facebook wants Page publishing authorization. Complete it on Facebook, then retry.'],
  4854002: ['rejected', 'Facebook wants you to confirm your identity. Do that on Facebook, then retry.'],
  1404006: ['rejected', 'Facebook wants a security check. Finish it on Facebook, then retry.'],
  1404112: ['rejected', 'Facebook has limited this account for a few days.'],
  1390008: ['retry', 'Facebook says that this account is posting too often.', 3 * HOUR],
  1363047: ['retry', "Meta's service is briefly down."],
  1609010: ['retry', "Meta's service is briefly down."],
};

const envelope = z.object({
  error: z.object({
    message: z.string().default(''),
    code: z.number(),
    error_subcode: z.number().default(0),
    error_user_msg: z.string().optional(),
  }),
});
const usage = z
  .record(z.string(), z.array(z.object({ estimated_time_to_regain_access: z.number().default(0) })))
  .catch({});

export function graphError(name: string, own: ErrorTable, answer: Answer): NetworkError {
  const ownFault: ErrorTable[number] = [
    'unknown',
    `${name} had a fault of its own (status ${answer.status}).`,
  ];
  const error = envelope.safeParse(answer.body).data?.error;
  if (!error) return new NetworkError(...ownFault);
  const { code, error_subcode: subcode } = error;

  function sort(said: string): ErrorTable[number] {
    if (answer.status >= 500) return ownFault;
    // The subcode comes first: several familiar codes mean something else with one.
    const known = own[subcode] ?? SHARED[subcode] ?? own[code];
    if (known) return known;
    if (code === 1 || code === 2) return ownFault;
    if (APP_THROTTLED.has(code))
      return [
        'retry',
        `${name} is limiting how often this site can call it.`,
        throttleWait(answer.headers),
        'app',
      ];
    if (THROTTLED.has(code))
      return ['retry', `${name} is limiting how often this account can post.`, throttleWait(answer.headers)];
    if ((code === 190 && subcode !== WRONG_KIND_OF_TOKEN) || code === 102)
      return ['reconnect', `${name} no longer accepts the connection to this account.`];
    return ['rejected', `${name} refused it: ${said}`];
  }
  return new NetworkError(...sort(error.error_user_msg ?? error.message)).withCode(`${code}/${subcode}`);
}

/** The object is gone, or this token may not see it. */
export const isNotFound = (error: unknown) => hasRemedy(error, 'rejected') && error.code === '100/33';

/** Meta's words, when its code is one that may mean a missing scope. The same codes also refuse single posts. */
export function deniedWith({ body }: Answer): string | undefined {
  const { code = 0, message } = envelope.safeParse(body).data?.error ?? {};
  return code === 10 || (code >= 200 && code <= 299) ? message : undefined;
}

// Calling while throttled extends the block, so we wait long when Meta gives no estimate.
function throttleWait(headers: Headers): number {
  const entries = Object.values(
    usage.parse(parseJson(headers.get('x-business-use-case-usage') ?? '')),
  ).flat();
  const minutes = Math.max(0, ...entries.map((entry) => entry.estimated_time_to_regain_access));
  return minutes > 0 ? minutes * MINUTE : HOUR;
}
