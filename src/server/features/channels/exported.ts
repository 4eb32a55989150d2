import { exported } from '../../infra/db/exported.ts';
import { channels, connectAttempts, connectLinks } from './tables.ts';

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
  exported(connectLinks, ['id', 'workspaceId', 'madeBy', 'channelIds', 'expiresAt', 'createdAt'], {
    tokenHash: 'A hash',
    sealedToken: 'An encrypted secret',
  }),
  exported(
    connectAttempts,
    ['id', 'workspaceId', 'userId', 'network', 'withLinked', 'kind', 'linkId', 'redirectUri', 'expiresAt'],
    {
      browserHash: 'A hash',
      stateHash: 'A hash',
      sealedAccounts: 'An encrypted secret',
    },
  ),
];
