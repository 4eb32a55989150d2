import { receiveChanges } from '../../features/inbox/reading/receive-changes.ts';
import type { Services } from '../../features/services.ts';
import { AppError } from '../../infra/errors.ts';
import { sameToken } from '../../infra/tokens.ts';
import { metaApp } from '../../integrations/networks/meta/app.ts';
import { isSignedByMeta, readWebhook } from '../../integrations/networks/meta/webhook.ts';

/** It follows from the install's secret key, so there is nothing to set. */
export const metaVerifyToken = ({ vault }: Pick<Services, 'vault'>) => vault.sign('meta-webhook');

export function requireVerifyToken(services: Services, given = ''): void {
  if (!sameToken(given, metaVerifyToken(services)))
    throw new AppError(
      403,
      'bad_verify_token',
      'hub.verify_token is not the one that `chapisha doctor` shows.',
    );
}

/** It stores before it answers, so that Meta sends again what a crash would lose. It calls no network. */
export async function receiveMetaWebhook(
  services: Services,
  body: Buffer,
  signature: string | undefined,
): Promise<void> {
  const app = metaApp(services);
  if (!app || !isSignedByMeta(body, signature, app.clientSecret))
    throw new AppError(401, 'bad_signature', "That is not a request that Meta signed for this site's app.");
  // The sandbox's secret is public, so it must never reach a live account.
  for (const news of readWebhook(body, services.clock()))
    await receiveChanges(services, { ...news, sandbox: app.sandbox });
}
