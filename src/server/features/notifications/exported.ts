import { exported } from '../../infra/db/exported.ts';
import { outgoingPushes, pushSubscriptions } from './push/tables.ts';
import { notices } from './tables.ts';

export const notificationsExported = [
  exported(
    notices,
    [
      'id',
      'workspaceId',
      'userId',
      'topic',
      'title',
      'body',
      'link',
      'once',
      'mailed',
      'mailAt',
      'readAt',
      'createdAt',
    ],
    {},
  ),
  exported(outgoingPushes, ['id', 'subscriptionId'], {
    sealedMessage: 'An encrypted secret',
  }),
  exported(pushSubscriptions, ['id', 'sessionId'], {
    endpointHash: 'A hash',
    sealedSubscription: 'An encrypted secret',
  }),
];
