import type { Meter } from '../../../domain/billing/limits.ts';
import { useApi } from '../../api/queries.ts';

/** One limit of the workspace's plan. Undefined while it loads, and where the plan sets none. */
export function useAllowance(meter: Meter) {
  const { data } = useApi('GET /api/usage');
  if (!data) return undefined;
  const { used, limit, resetsAt } = data.usage[meter];
  if (limit === null) return undefined;
  return { plan: data.plan, used, limit, resetsAt, left: Math.max(0, limit - used) };
}
