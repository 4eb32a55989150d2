import type { Received } from '../../../contract/index.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import type { Services } from '../services.ts';
import { cancelRun, discardRun, resumeRun } from './control.ts';
import { requireOwnRun } from './own-run.ts';
import { RUNS } from './start-run.ts';

export async function resumeOwnRun(
  services: Services,
  actor: Actor,
  id: string,
  how: Received<'POST /api/runs/:id/resume', 'body'>,
): Promise<void> {
  await requireOwnRun(services.db, actor, id);
  await limitRate(services, actor, RUNS);
  await resumeRun(services, actor.workspace.id, id, how);
}

export async function cancelOwnRun(services: Services, actor: Actor, id: string): Promise<void> {
  await requireOwnRun(services.db, actor, id);
  await cancelRun(services, actor.workspace.id, id);
}

export async function discardOwnRun(services: Services, actor: Actor, id: string): Promise<void> {
  await requireOwnRun(services.db, actor, id);
  await discardRun(services, actor.workspace.id, id);
}
