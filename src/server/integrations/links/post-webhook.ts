import type { Agent } from 'node:http';
import { finished } from 'node:stream/promises';
import { Webhook } from 'standardwebhooks';
import { SECOND } from '../../../domain/time/durations.ts';
import { faultOf, requestPublic } from './request-public.ts';

const TIME_LIMIT = 15 * SECOND;

export interface Endpoint {
  url: string;
  /** Each signs the message, so that a receiver can change over to a new one. */
  secrets: string[];
  trustedOrigins: readonly string[];
  agent?: Agent;
}

export interface Answer {
  status: number | null;
  /** Null if the endpoint accepted it. */
  problem: string | null;
  /** The endpoint's `Retry-After` header. */
  retryAfter?: string | undefined;
}

/** One attempt, by Standard Webhooks. Only the answer's status is kept, so nothing can be read through it. */
export async function postWebhook(
  { url, secrets, trustedOrigins, agent }: Endpoint,
  { id, body }: { id: string; body: string },
): Promise<Answer> {
  // Receivers compare it with their own clocks, so it is never a simulated time.
  const now = new Date();
  try {
    const answer = await requestPublic(url, trustedOrigins, {
      method: 'POST',
      body,
      ...(agent && { agent }),
      signal: AbortSignal.timeout(TIME_LIMIT),
      headers: {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / SECOND)),
        'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, now, body)).join(' '),
      },
    });
    const { statusCode: status = 0, headers } = answer;
    // A short body is let through so that the connection can be used again. A long or endless one is cut off.
    if (Number(headers['content-length']) <= 64 * 1024 || answer.complete)
      await finished(answer.resume()).catch(() => {});
    else answer.destroy();
    return { status, problem: problemOf(status), retryAfter: headers['retry-after'] };
  } catch (error) {
    return { status: null, problem: `The address ${faultOf(error)}.` };
  }
}

function problemOf(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  return status >= 300 && status < 400
    ? `It answered ${status}, a redirect, which is never followed. Use the final address.`
    : `It answered ${status}.`;
}
