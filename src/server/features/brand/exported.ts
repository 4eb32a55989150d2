import { exported } from '../../infra/db/exported.ts';
import { brandProfiles } from './tables.ts';

export const brandExported = [
  exported(brandProfiles, ['workspaceId', 'profile', 'usedContacts', 'updatedAt'], {}),
];
