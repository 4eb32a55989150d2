import { exported } from '../../infra/db/exported.ts';
import { apiKeys, keptCalls, keyActions } from './tables.ts';

export const keysExported = [
  exported(
    apiKeys,
    [
      'id',
      'userId',
      'workspaceId',
      'name',
      'scopes',
      'clientId',
      'hint',
      'createdAt',
      'lastUsedAt',
      'expiresAt',
      'revokedAt',
    ],
    { secretHash: 'Stands for a secret' },
  ),
  exported(keyActions, ['keyId', 'position', 'call', 'words', 'postId', 'postText', 'createdAt'], {}),
  exported(keptCalls, ['keyId', 'idempotencyKey', 'fingerprint', 'answer', 'runningSince', 'createdAt'], {
    inputHash: 'Only tells one call from another',
  }),
];
