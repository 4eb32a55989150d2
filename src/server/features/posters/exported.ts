import { exported } from '../../infra/db/exported.ts';
import { posterDesigns } from './tables.ts';

export const postersExported = [exported(posterDesigns, ['mediaId', 'workspaceId', 'design', 'photoId'], {})];
