import { exported } from '../../infra/db/exported.ts';
import { channelReads, dailyGains, followerCounts, postFigures, postingGoals } from './tables.ts';

export const analyticsExported = [
  exported(channelReads, ['channelId', 'notBefore', 'failures', 'followersDueAt'], {}),
  exported(
    dailyGains,
    ['workspaceId', 'channelId', 'sandbox', 'day', 'likes', 'comments', 'shares', 'views'],
    {},
  ),
  exported(followerCounts, ['workspaceId', 'channelId', 'sandbox', 'day', 'followers', 'readAt'], {}),
  exported(
    postFigures,
    [
      'deliveryId',
      'workspaceId',
      'channelId',
      'sandbox',
      'publishedAt',
      'postId',
      'type',
      'format',
      'angle',
      'campaignId',
      'generated',
      'productIds',
      'likes',
      'comments',
      'shares',
      'views',
      'counted',
      'derivable',
      'readAt',
      'dueAt',
    ],
    {},
  ),
  exported(postingGoals, ['workspaceId', 'postsPerWeek'], {}),
];
