import type { Config } from '../../infra/config.ts';
import { readSecret } from '../../infra/secret-key.ts';
import { createVault } from '../../infra/vault.ts';
import { metaVerifyToken } from '../channels/meta-webhook.ts';
import { note, type Verdict } from './finding.ts';

/** The verify token opens only the handshake, which changes nothing, so it may be shown. */
export async function describeMetaWebhook(config: Config): Promise<Verdict> {
  const secret = await readSecret(config);
  if (!secret) return note('Start Chapisha once, and its verify token is shown here.');
  const token = metaVerifyToken({ vault: createVault(secret) });
  const address = `${config.PUBLIC_URL ?? '<PUBLIC_URL>'}/api/meta/webhook`;
  return note(`For comments to come at once, give Meta ${address} and the verify token ${token}`);
}
