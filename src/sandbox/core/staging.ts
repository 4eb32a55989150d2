import type { World } from './world.ts';

/** Faults that wait for one payment service's calls, a plan for each call. */
export function stageOf<Call extends string, Fault extends string>(world: World, service: string) {
  const plans = world.journal.table<{ fault: Fault; times: number }>(`${service}.faults`);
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
