import { exported } from '../../infra/db/exported.ts';
import { products } from './tables.ts';

export const productsExported = [
  exported(
    products,
    ['id', 'workspaceId', 'name', 'price', 'details', 'mediaIds', 'soldOut', 'createdAt'],
    {},
  ),
];
