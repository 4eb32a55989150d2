import { exported } from '../../infra/db/exported.ts';
import { postingSlots } from './tables.ts';

export const slotsExported = [exported(postingSlots, ['channelId', 'workspaceId', 'slots'], {})];
