import { createECDH, ECDH } from 'node:crypto';
import type { PushMessage } from '../../../domain/site/push.ts';
import { HOUR, SECOND } from '../../../domain/time/durations.ts';
import type { Config } from '../../infra/config.ts';
import type { Vault } from '../../infra/vault.ts';

const CURVE = 'prime256v1';
/** How long a push service keeps a message for a phone that is off. */
const KEPT_FOR = 12 * HOUR;

export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

/** `gone` means that the subscription will never work again, and `refused` that this message will not. */
export type PushResult = { outcome: 'sent' | 'gone' | 'refused' | 'retry'; status?: number };

/** The install's VAPID keys. They come from its secret, so they need no setting and survive a restore. */
export function pushKeys(vault: Vault) {
  const privateKey = vault.sign('web push private key');
  const pair = createECDH(CURVE);
  pair.setPrivateKey(privateKey, 'base64url');
  return { privateKey, publicKey: pair.getPublicKey('base64url') };
}

export function isPublicKey(key: string): boolean {
  try {
    ECDH.convertKey(key, CURVE, 'base64url');
    return true;
  } catch {
    return false;
  }
}

/** Encrypts the message for one browser, and hands it to that browser's push service. */
export async function sendPush(
  { config, vault }: { config: Config; vault: Vault },
  subscription: Subscription,
  message: PushMessage,
): Promise<PushResult> {
  const { default: webPush } = await import('web-push');
  const { headers, body } = webPush.generateRequestDetails(subscription, JSON.stringify(message), {
    vapidDetails: { subject: contactOf(config), ...pushKeys(vault) },
    TTL: KEPT_FOR / SECOND,
    urgency: 'high',
  });
  const response = await fetch(subscription.endpoint, {
    method: 'POST',
    headers,
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(10 * SECOND),
  }).catch(() => undefined);
  if (!response) return { outcome: 'retry' };

  await response.body?.cancel();
  const { ok, status } = response;
  if (ok) return { outcome: 'sent' };
  if (status === 404 || status === 410) return { outcome: 'gone', status };
  return { outcome: status === 429 || status >= 500 ? 'retry' : 'refused', status };
}

function contactOf({ PUBLIC_URL, SUPPORT_EMAIL }: Config): string {
  return PUBLIC_URL?.startsWith('https:') ? PUBLIC_URL : `mailto:${SUPPORT_EMAIL ?? 'no-reply@example.com'}`;
}
