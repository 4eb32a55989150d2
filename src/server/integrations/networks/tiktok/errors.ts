import { z } from 'zod';
import { HOUR, MINUTE } from '../../../../domain/time/durations.ts';
import type { Answer } from '../call-network.ts';
import { NetworkError } from '../outcome.ts';

export const UNAUDITED =
  "TikTok has not yet audited this site's app, so it takes posts only for accounts that are set to private.";

const TOO_MANY_POSTS = 'This account has reached the number of posts that TikTok allows in a day.';
const DEAD_TOKEN = 'TikTok no longer accepts the connection to this account.';

/** Refusals, whether they come as an error's code or as the reason why processing failed. */
const REASONS: Record<string, string> = {
  unaudited_client_can_only_post_to_private_accounts: UNAUDITED,
  url_ownership_unverified:
    "TikTok fetches photos only from a verified domain. This site's operator must verify it with TikTok.",
  privacy_level_option_mismatch: 'This TikTok account no longer offers the chosen audience. Choose another.',
  spam_risk_user_banned_from_posting: 'TikTok has barred this account from posting.',
  spam_risk_too_many_posts: TOO_MANY_POSTS,
  spam_risk_text: 'TikTok took the caption for spam. Change the wording.',
  spam_risk: 'TikTok took the post for spam.',
  file_format_check_failed: 'TikTok could not read the file. Export it again as an MP4.',
  duration_check_failed: 'The video is too long or too short for this TikTok account.',
  frame_rate_check_failed: 'TikTok takes videos of 23 to 60 frames a second.',
  picture_size_check_failed: 'The picture is too small or too large for TikTok.',
  photo_pull_failed: 'TikTok could not fetch the photos from this site.',
  publish_cancelled: 'The post was cancelled on TikTok.',
  auth_removed: DEAD_TOKEN,
  internal: 'TikTok had a fault of its own while processing the post.',
};

const envelope = z
  .object({ error: z.object({ code: z.string(), message: z.string().optional() }) })
  .catch({ error: { code: '' } });

/** TikTok also refuses with status 200, so only this code means success. */
export function isOk({ body }: Answer): boolean {
  return envelope.parse(body).error.code === 'ok';
}

export function tiktokError({ status, body }: Answer): NetworkError {
  const { code, message } = envelope.parse(body).error;
  if (status >= 500 || code === 'internal_error' || (status < 400 && code === '')) {
    return new NetworkError('unknown', `TikTok had a fault of its own (status ${status}).`);
  }
  if (status === 429 || code === 'rate_limit_exceeded') {
    return new NetworkError('retry', 'TikTok is limiting how often this account can call it.', MINUTE);
  }
  // The caps roll over 24 hours, and TikTok does not say when there is room again.
  if (code.startsWith('spam_risk_too_many')) return new NetworkError('retry', TOO_MANY_POSTS, HOUR);
  if (code === 'reached_active_user_cap') {
    const full = 'This site has reached the number of accounts that TikTok lets it post for in a day.';
    // Accounts that have already posted today are within the cap, and go on.
    return new NetworkError('retry', full, HOUR);
  }
  if (status === 401 || code === 'access_token_invalid' || code.startsWith('scope_')) {
    return new NetworkError('reconnect', DEAD_TOKEN);
  }
  const problem = explain(code, message || code || `status ${status}`);
  return new NetworkError('rejected', problem).withCode(code || status);
}

export function explain(code: string, said = code): string {
  return (Object.hasOwn(REASONS, code) && REASONS[code]) || `TikTok refused it: ${said}`;
}
