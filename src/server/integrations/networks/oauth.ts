import { createHash } from 'node:crypto';
import { z } from 'zod';
import { after, SECOND } from '../../../domain/time/durations.ts';
import type { Credentials } from './account.ts';
import type { Auth } from './auth.ts';
import { readAnswer, type Answer } from './call-network.ts';
import { hasRemedy } from './outcome.ts';

const tokens = z.object({
  access_token: z.string(),
  refresh_token: z.string().optional(),
  expires_in: z.number(),
  scope: z.string().catch(''),
});
const refusal = z.object({ error: z.string().optional() }).catch({});

export const pkceChallenge = (codeVerifier: string) => ({
  code_challenge: createHash('sha256').update(codeVerifier).digest('base64url'),
  code_challenge_method: 'S256',
});

/** OAuth's name for a refusal, such as `invalid_grant`. */
export const oauthError = ({ body }: Answer) => refusal.parse(body).error;

export function readTokens(name: string, answer: Answer, now: Date) {
  const given = readAnswer(name, tokens, answer);
  const credentials: Credentials = {
    accessToken: given.access_token,
    expiresAt: after(now, given.expires_in * SECOND).toISOString(),
    // A refresh may give none, and then the stored one must stay.
    ...(given.refresh_token && { refreshToken: given.refresh_token }),
  };
  return { credentials, scope: given.scope };
}

/** Offers a made-up refresh token. A network that objects only to the token has accepted our app. */
export async function checkAppByRefresh(refresh: NonNullable<Auth['refresh']>, now: Date): Promise<void> {
  try {
    await refresh({ accessToken: 'chapisha-doctor', refreshToken: 'chapisha-doctor' }, now);
  } catch (error) {
    if (!hasRemedy(error, 'reconnect')) throw error;
  }
}
