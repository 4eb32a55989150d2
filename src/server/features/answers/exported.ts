import { exported } from '../../infra/db/exported.ts';
import { savedReplies } from './tables.ts';

export const answersExported = [exported(savedReplies, ['id', 'workspaceId', 'text', 'createdAt'], {})];
