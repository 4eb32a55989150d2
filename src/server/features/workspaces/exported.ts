import { exported } from '../../infra/db/exported.ts';
import { memberships, workspaces } from './tables.ts';

export const workspacesExported = [
  exported(memberships, ['userId', 'workspaceId', 'role', 'position', 'isCurrent', 'kept', 'offered'], {}),
  exported(workspaces, ['id', 'name', 'timeZone', 'createdAt'], {}),
];
