import { and, count, isNotNull, lte, min, or, sql } from 'drizzle-orm';
import { AggregatorRegistry, Gauge } from 'prom-client';
import { NETWORKS } from '../../../domain/networks/network.ts';
import { after, SECOND } from '../../../domain/time/durations.ts';
import { LEASE } from '../posts/deliveries/lease.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { flushMetrics, LATENESS, OUTCOMES_TOTAL } from './metrics.ts';
import { metricTotals } from './tables.ts';

/** The whole install's metrics in Prometheus's text format; any web process gives the same answer. */
export async function scrapeMetrics(services: Services): Promise<{ contentType: string; text: string }> {
  await flushMetrics(services);
  const { series, labels } = metricTotals;
  const totals = await services.db
    .select()
    .from(metricTotals)
    .orderBy(sql`${labels} - 'le'`, series, sql`(${labels} ->> 'le')::float`);
  const stored = (metric: { name: string }, type: string) => ({
    ...metric,
    type,
    aggregator: 'sum',
    values: totals
      .filter((row) => row.series.startsWith(metric.name))
      .map((row) => ({ ...row, metricName: row.series })),
  });
  const registry = AggregatorRegistry.aggregate([
    [stored(OUTCOMES_TOTAL, 'counter'), stored(LATENESS, 'histogram')],
  ]);

  const gauge = (name: string, help: string) =>
    new Gauge({ name, help, labelNames: ['network'], registers: [registry] });
  const depth = gauge('chapisha_queue_depth', 'Deliveries that are due and that no worker has.');
  const age = gauge('chapisha_queue_oldest_seconds', 'How long the oldest of those has been due.');
  const inFlight = gauge('chapisha_deliveries_in_flight', 'Deliveries that a worker has now.');
  const now = services.clock();
  const queues = await readQueues(services, now);
  for (const network of NETWORKS) {
    const queue = queues.find((one) => one.network === network);
    depth.set({ network }, queue?.due ?? 0);
    inFlight.set({ network }, (queue?.all ?? 0) - (queue?.due ?? 0));
    age.set({ network }, Math.max(0, now.getTime() - (queue?.oldest ?? now).getTime()) / SECOND);
  }
  return { contentType: registry.contentType, text: await registry.metrics() };
}

function readQueues({ db }: Services, now: Date) {
  const { network, dueAt, leaseId } = deliveries;
  const isDue = lte(dueAt, now);
  return db
    .select({ network, all: count(), due: count(sql`case when ${isDue} then 1 end`), oldest: min(dueAt) })
    .from(deliveries)
    .where(and(lte(dueAt, after(now, 2 * LEASE)), or(isDue, isNotNull(leaseId))))
    .groupBy(network);
}
