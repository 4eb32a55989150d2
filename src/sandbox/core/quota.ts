import { settingsOf } from './settings.ts';
import type { World } from './world.ts';

type Window = { used: number; resetsAt: number };
type Quota = { allowed: boolean; remaining: number; resetsAt: number };

/** Takes a call's cost from a window that opens with its first call. Nothing is counted while quotas are turned off. */
export function spendQuota(world: World, key: string, limit: number, period: number, cost = 1): Quota {
  const fresh = { used: 0, resetsAt: world.now() + period };
  if (settingsOf(world).quotasLifted) return { allowed: true, remaining: limit, resetsAt: fresh.resetsAt };

  const windows = world.journal.table<Window>('quotas');
  const stored = windows.get(key);
  const { used, resetsAt } = stored && stored.resetsAt > world.now() ? stored : fresh;
  if (used + cost > limit) return { allowed: false, remaining: 0, resetsAt };
  windows.put(key, { used: used + cost, resetsAt });
  return { allowed: true, remaining: limit - used - cost, resetsAt };
}
