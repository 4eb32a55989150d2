import type { Account } from '../../profiles.ts';
import { requirePageToken, requireTask, type Call } from '../graph/call.ts';
import { graphError } from '../graph/errors.ts';
import { pageSettingsOf } from '../settings.ts';

const MESSENGER_SCOPES = ['pages_messaging', 'pages_manage_metadata', 'pages_read_engagement'];
const INSTAGRAM_SCOPES = ['instagram_basic', 'instagram_manage_messages', 'pages_manage_metadata'];

export function requireMessaging(call: Call, account: Account): void {
  const isInstagram = account.network === 'instagram';
  requirePageToken(call, ...(isInstagram ? INSTAGRAM_SCOPES : MESSENGER_SCOPES));
  requireTask(call, account, 'MESSAGING');
  if (isInstagram && !pageSettingsOf(call.world, account).allowsInstagramMessages) {
    throw graphError(200, '(#200) The account owner has disabled access to Instagram direct messages.', {
      subcode: 2534041,
      status: 403,
    });
  }
}

/** A private reply needs other permissions than a conversation does. */
export function requirePrivateReplies(call: Call, account: Account): void {
  const scopes = account.network === 'instagram' ? ['instagram_manage_comments'] : [];
  requirePageToken(call, 'pages_messaging', ...scopes);
  requireTask(call, account, 'MESSAGING');
}
