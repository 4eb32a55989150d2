import { exported } from '../../infra/db/exported.ts';
import { oauthTokens } from './tables.ts';

export const oauthExported = [
  exported(oauthTokens, ['keyId', 'expiresAt', 'spentAt'], {
    tokenHash: 'Stands for a secret',
    proof: 'Stands for a secret',
  }),
];
