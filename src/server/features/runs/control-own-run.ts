import type { Received } from '../../../contract/index.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { inTransaction, type Services } from '../services.ts';
import { discardRun, endRun, resumeRun } from './control.ts';
import { requireOwnRun } from './own-run.ts';
import { touchRun } from './rows.ts';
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
  await inTransaction(services, async (within) => {
    const { writing } = await touchRun(within, actor.workspace.id, id);
    if (writing) await endRun(within, id, { kind: 'cancelled', reason: 'You stopped the writing.' });
  });
}

export async function discardOwnRun(services: Services, actor: Actor, id: string): Promise<void> {
  await requireOwnRun(services.db, actor, id);
  await discardRun(services, actor.workspace.id, id);
}
