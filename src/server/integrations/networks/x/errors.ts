import { z } from 'zod';
import { HOUR, SECOND } from '../../../../domain/time/durations.ts';
import type { Answer } from '../call-network.ts';
import { NetworkError } from '../outcome.ts';

const LIMIT_HEADERS = ['x-rate-limit', 'x-user-limit-24hour', 'x-app-limit-24hour'];

export const STALE_UPLOAD = 'X no longer has the uploaded media.';

// X gives these no code of their own.
const REFUSALS = [
  {
    pattern: /duplicate content/i,
    code: 'duplicate',
    message: 'X refuses a text that this account posted recently. Change the wording.',
  },
  {
    pattern: /video longer than/i,
    code: 'video_too_long',
    message: 'X does not let this account post a video this long. Shorten it.',
  },
  {
    pattern: /Reply to this conversation is not allowed/i,
    code: 'not_summoned',
    message: 'X lets apps answer only a post that mentions the account. Answer this one on X.',
  },
];

const problem = z
  .object({
    title: z.string().optional(),
    detail: z.string().optional(),
    type: z.string().optional(),
    errors: z.array(z.object({ message: z.string().optional() })).optional(),
  })
  .catch({});

export function xError({ status, headers, body }: Answer, now: Date): NetworkError {
  const { title, detail, type = '', errors } = problem.parse(body);
  const said = errors?.[0]?.message ?? detail ?? title ?? `status ${status}`;

  if (status < 400 || status >= 500)
    return new NetworkError('unknown', `X had a fault of its own (status ${status}).`);
  if (status === 402 || /usage-capped|client-forbidden/.test(type)) {
    return new NetworkError(
      'retry',
      "This site's X developer account is out of credit or lacks access. Its operator must mend that.",
      HOUR,
      'app',
    );
  }
  if (status === 429 && headers.get('x-app-limit-24hour-remaining') === '0') {
    const wait = untilReset(headers, now) ?? HOUR;
    return new NetworkError('retry', "This site has reached X's limit of posts for one day.", wait, 'app');
  }
  if (status === 429)
    return new NetworkError(
      'retry',
      'X is limiting how often this account can post.',
      untilReset(headers, now),
    );
  const lacksScope = status === 403 && /scope/i.test(`${type} ${said}`);
  if (status === 401 || /user-suspended/.test(type) || lacksScope) {
    const error = new NetworkError('reconnect', 'X no longer accepts the connection to this account.');
    return lacksScope ? error.withCode(status) : error;
  }
  if (/media ids are invalid/i.test(`${said} ${detail}`)) return new NetworkError('retry', STALE_UPLOAD);
  const known = REFUSALS.find(({ pattern }) => pattern.test(said));
  return new NetworkError('rejected', known?.message ?? `X refused it: ${said}`).withCode(
    known?.code ?? status,
  );
}

function untilReset(headers: Headers, now: Date): number | undefined {
  const resets = LIMIT_HEADERS.filter((name) => headers.get(`${name}-remaining`) === '0')
    .map((name) => Number(headers.get(`${name}-reset`)) * SECOND - now.getTime())
    .filter((wait) => wait > 0);
  return resets.length > 0 ? Math.max(...resets) : undefined;
}
