import { exported } from '../../infra/db/exported.ts';
import { linkTaps, orderLinks, sales, shops } from './tables.ts';

const CREDIT = [
  'postId',
  'channelId',
  'network',
  'productId',
  'productName',
  'onShopPage',
  'sandbox',
] as const;

export const salesExported = [
  exported(linkTaps, ['linkId', 'workspaceId', 'day', 'taps'], {}),
  exported(
    orderLinks,
    ['id', 'workspaceId', 'code', 'reference', 'subject', 'opens', ...CREDIT, 'createdAt'],
    {},
  ),
  exported(
    sales,
    [
      'id',
      'workspaceId',
      ...CREDIT,
      'reference',
      'inboxItemId',
      'quantity',
      'amount',
      'day',
      'authorId',
      'idempotencyKey',
      'createdAt',
    ],
    {},
  ),
  exported(shops, ['workspaceId', 'address', 'published', 'website', 'takenDown'], {}),
];
