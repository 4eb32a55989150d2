import { exported } from '../../infra/db/exported.ts';
import { campaigns } from './tables.ts';

export const campaignsExported = [
  exported(campaigns, ['id', 'workspaceId', 'outline', 'plan', 'createdAt'], {}),
];
