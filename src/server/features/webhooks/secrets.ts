import { randomBytes } from 'node:crypto';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Endpoint } from '../../integrations/links/post-webhook.ts';
import type { Services } from '../services.ts';
import type { Webhook } from './tables.ts';

const OLD_SECRET_LIFE = DAY;

export const newSigningSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

export function endpointOf({ vault, clock, config }: Services, webhook: Webhook): Endpoint {
  const { url, sealedSecrets, rotatedAt } = webhook;
  const isChangingOver = rotatedAt !== null && rotatedAt > after(clock(), -OLD_SECRET_LIFE);
  const secrets = (vault.open(sealedSecrets) as string[]).slice(0, isChangingOver ? 2 : 1);
  return { url, secrets, trustedOrigins: config.TRUSTED_WEBHOOK_ORIGINS };
}
