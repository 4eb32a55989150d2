import { sql } from 'drizzle-orm';
import { Counter, Histogram, Registry } from 'prom-client';
import type { Outcome } from '../../../domain/posts/delivery.ts';
import type { Config } from '../../infra/config.ts';
import type { Delivery } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { metricTotals } from './tables.ts';

export const OUTCOMES_TOTAL = {
  name: 'chapisha_delivery_outcomes_total',
  help: 'How attempts at deliveries ended.',
};
export const LATENESS = {
  name: 'chapisha_delivery_lateness_seconds',
  help: 'From the scheduled time to publication.',
};
const LATENESS_BUCKETS = [0.25, 0.5, 1, 2, 5, 15, 60, 300, 1800, 21_600];

type Measured = { services: Services; delivery: Delivery };

// What each running install has counted and not yet stored.
const unstored = new WeakMap<Config, ReturnType<typeof newCounts>>();

export function countOutcome({ services, delivery: { network } }: Measured, outcome: Outcome): void {
  countsOf(services).outcomes.inc({ network, outcome });
}

export function observeLateness({ services, delivery: { network } }: Measured, seconds: number): void {
  countsOf(services).lateness.observe({ network }, Math.max(0, seconds));
}

/** Adds this process's counts to the shared totals, in one statement. Counts that cannot be stored are dropped. */
export async function flushMetrics({ db, config, log }: Services): Promise<void> {
  const counts = unstored.get(config);
  if (!counts) return;
  unstored.delete(config);
  const rows = [
    ...(await counts.outcomes.get()).values.map(({ labels, value }) => ({
      series: OUTCOMES_TOTAL.name,
      labels,
      value,
    })),
    ...(await counts.lateness.get()).values.map(({ metricName = '', labels, value }) => ({
      series: metricName,
      labels,
      value,
    })),
  ];
  // One order in every process, so that two flushes cannot deadlock.
  const keyOf = ({ series, labels }: (typeof rows)[number]) => series + JSON.stringify(labels);
  await db
    .insert(metricTotals)
    .values(rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)))
    .onConflictDoUpdate({
      target: [metricTotals.series, metricTotals.labels],
      set: { value: sql`${metricTotals.value} + excluded.value` },
    })
    .catch((error: unknown) => log.warn({ err: error }, 'Metrics could not be stored'));
}

function countsOf({ config }: Services) {
  const counts = unstored.get(config) ?? newCounts();
  unstored.set(config, counts);
  return counts;
}

function newCounts() {
  const registers = [new Registry()];
  return {
    outcomes: new Counter({ ...OUTCOMES_TOTAL, labelNames: ['network', 'outcome'], registers }),
    lateness: new Histogram({ ...LATENESS, labelNames: ['network'], buckets: LATENESS_BUCKETS, registers }),
  };
}
