import { exported } from '../../infra/db/exported.ts';
import { invites, memberships, workspaces } from './tables.ts';

export const workspacesExported = [
  exported(invites, ['id', 'workspaceId', 'role', 'email', 'expiresAt'], {
    tokenHash: 'A hash',
    barredIds: "Other people's ids",
  }),
  exported(memberships, ['userId', 'workspaceId', 'role', 'position', 'isCurrent', 'kept', 'offered'], {}),
  exported(workspaces, ['id', 'name', 'timeZone', 'createdAt'], {}),
];
