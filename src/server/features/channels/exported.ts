import { exported } from '../../infra/db/exported.ts';
import { channels, connectAttempts } from './tables.ts';

export const channelsExported = [
  exported(
    channels,
    [
      'id',
      'workspaceId',
      'network',
      'remoteId',
      'name',
      'handle',
      'grantor',
      'sandbox',
      'status',
      'heldByPlan',
      'picked',
      'refreshingUntil',
      'nextCheckAt',
      'createdAt',
    ],
    { sealedCredentials: 'An encrypted secret' },
  ),
  exported(connectAttempts, ['id', 'workspaceId', 'userId', 'network', 'redirectUri', 'expiresAt'], {
    stateHash: 'A hash',
    sealedAccounts: 'An encrypted secret',
  }),
];
