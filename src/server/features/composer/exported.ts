import { exported } from '../../infra/db/exported.ts';
import { hashtagSets } from './tables.ts';

export const composerExported = [exported(hashtagSets, ['id', 'workspaceId', 'name', 'tags'], {})];
