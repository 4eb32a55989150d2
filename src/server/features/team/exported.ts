import { exported } from '../../infra/db/exported.ts';
import { invites } from './tables.ts';

export const teamExported = [
  exported(invites, ['id', 'workspaceId', 'role', 'email', 'expiresAt'], {
    tokenHash: 'A hash',
    barredIds: "Other people's ids",
  }),
];
