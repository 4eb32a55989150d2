import { exported } from '../../infra/db/exported.ts';
import { webhookMessages, webhooks } from './tables.ts';

export const webhooksExported = [
  exported(
    webhooks,
    [
      'id',
      'workspaceId',
      'makerId',
      'events',
      'rotatedAt',
      'off',
      'failingSince',
      'notBefore',
      'busyUntil',
      'createdAt',
    ],
    { url: 'Often holds a token', sealedSecrets: 'A secret' },
  ),
  exported(
    webhookMessages,
    [
      'id',
      'position',
      'workspaceId',
      'webhookId',
      'channelId',
      'type',
      'data',
      'state',
      'dueAt',
      'attempts',
      'lastAttemptAt',
      'status',
      'problem',
      'createdAt',
    ],
    {},
  ),
];
