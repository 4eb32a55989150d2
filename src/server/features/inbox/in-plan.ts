import { hasFeature } from '../../../domain/billing/limits.ts';
import { planOfWorkspace } from '../billing/limits.ts';
import type { Services } from '../services.ts';

export async function planHasInbox(services: Services, workspaceId: string): Promise<boolean> {
  return hasFeature((await planOfWorkspace(services, workspaceId)).plan, 'inbox');
}
