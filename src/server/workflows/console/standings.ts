import type { Tier } from '../../../domain/plans.ts';
import { standingOf, type Standing } from '../../features/billing/standing.ts';
import { users } from '../../features/identity/tables.ts';
import type { Services } from '../../features/services.ts';

/** A trial is counted apart from the plan that it shows. */
export const groupOf = ({ tier, state }: Standing): Tier | 'trial' => (state === 'trial' ? 'trial' : tier);

export async function standingsOf(services: Services): Promise<Map<string, Standing>> {
  const standings = new Map<string, Standing>();
  for (const { id } of await services.db.select({ id: users.id }).from(users))
    standings.set(id, await standingOf(services, id));
  return standings;
}
