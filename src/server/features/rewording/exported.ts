import { exported } from '../../infra/db/exported.ts';
import { factChanges } from './tables.ts';

export const rewordingExported = [
  exported(factChanges, ['id', 'workspaceId', 'before', 'after', 'posts', 'createdAt'], {}),
];
