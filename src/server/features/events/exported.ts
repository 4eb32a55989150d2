import { exported } from '../../infra/db/exported.ts';
import { events } from './tables.ts';

export const eventsExported = [
  exported(events, ['id', 'workspaceId', 'type', 'data', 'createdAt', 'dueAt', 'readBy'], {}),
];
