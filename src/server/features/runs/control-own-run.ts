import type { Received } from '../../../contract/index.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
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
  const { keepsProducts, topicIds } = await requireOwnRun(services.db, actor, id);
  // Reading its brief makes products, and can change their prices.
  if (keepsProducts && topicIds.length === 0)
    requireScope(actor, 'publish', 'Resuming a run that has yet to save its products');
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
