import type { World } from './world.ts';

/** Faults that wait for a service's next calls, one plan for each kind of call. */
export function plannedFaults<Call extends string, Fault extends string>(world: World, table: string) {
  const plans = world.journal.table<{ fault: Fault; times: number }>(table);
  return {
    plan: ({ call, ...plan }: { call: Call; fault: Fault; times: number }) => plans.put(call, plan),
    take(call: Call): Fault | undefined {
      const plan = plans.get(call);
      if (!plan?.times) return undefined;
      plans.put(call, { ...plan, times: plan.times - 1 });
      return plan.fault;
    },
  };
}
