import { entryOf, listOf } from '../../../core/request.ts';
import { isRetired } from '../../../core/settings.ts';
import { DAY } from '../../../core/time.ts';
import { timeOf, type Call } from './call.ts';
import { invalidParameter } from './errors.ts';

/** Answers an insights call. One metric that is unknown or retired fails all of it. */
export function insights<Metric>(
  call: Call,
  subject: { id: string; period: 'lifetime' | 'day' },
  metrics: Record<string, Metric>,
  measure: (metric: Metric, name: string) => object,
) {
  const { id, period } = subject;
  const names = listOf(call.params, 'metric');
  if (names.length === 0) throw invalidParameter('The parameter metric is required');
  const data = names.map((name) => {
    const metric = entryOf(metrics, name);
    if (metric === undefined || isRetired(call.world, name)) {
      throw invalidParameter('The value must be a valid insights metric');
    }
    const labels = {
      title: name,
      description: 'Simulated by the sandbox',
      id: `${id}/insights/${name}/${period}`,
    };
    return { name, period, ...measure(metric, name), ...labels };
  });
  return { data };
}

export function lifetimeInsights(call: Call, id: string, values: Record<string, unknown>) {
  return insights(call, { id, period: 'lifetime' }, values, (value) => ({ values: [{ value }] }));
}

/** The start of each day from `since` to `until`. The default is the last 24 hours. */
export function daysAsked(call: Call, mostDays: number): number[] {
  if (call.params.period !== 'day')
    throw invalidParameter('The sandbox has these metrics for period=day only');
  const until = timeOf(call.params, 'until') ?? call.world.now();
  const since = timeOf(call.params, 'since') ?? until - DAY;
  if (since > until || until - since > mostDays * DAY) {
    throw invalidParameter(`There cannot be more than ${mostDays} days between since and until`);
  }
  const length = Math.ceil((Math.min(until, call.world.now()) - since) / DAY);
  return Array.from({ length }, (_, index) => since + index * DAY);
}
