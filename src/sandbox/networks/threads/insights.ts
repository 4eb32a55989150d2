import { dailyEngagementOf, engagementOf, followersOf, type Engagement } from '../../core/engagement.ts';
import { entryOf, listOf } from '../../core/request.ts';
import { isRetired } from '../../core/settings.ts';
import { DAY, SECOND } from '../../core/time.ts';
import { graphTime, timeOf } from '../meta/graph/call.ts';
import { requireScope, type Call } from './call.ts';
import type { Entry } from './entries.ts';
import { invalid } from './errors.ts';

type Metrics = Record<string, object>;

const EARLIEST = 1_712_991_600 * SECOND;

export function postInsights(call: Call, { id, post }: Entry) {
  requireScope(call, 'threads_manage_insights');
  if (!post) return { data: [] };
  const figures = Object.entries(figuresOf(engagementOf(call.world, post)));
  const metrics = Object.fromEntries(figures.map(([name, value]) => [name, { values: [{ value }] }]));
  return answer(call, id, 'lifetime', metrics);
}

export function accountInsights(call: Call) {
  const { world, account } = call;
  requireScope(call, 'threads_manage_insights');
  const days = daysAsked(call).map((start) => ({ start, ...figuresOf(dailyEngagementOf(account, start)) }));
  const total = (name: 'likes' | 'replies' | 'reposts' | 'quotes') => ({
    total_value: { value: days.reduce((sum, day) => sum + day[name], 0) },
  });
  return answer(call, account.id, 'day', {
    views: { values: days.map(({ start, views }) => ({ value: views, end_time: graphTime(start + DAY) })) },
    likes: total('likes'),
    replies: total('replies'),
    reposts: total('reposts'),
    quotes: total('quotes'),
    clicks: { link_total_values: [] },
    // It is today's figure, whatever the dates.
    followers_count: { total_value: { value: followersOf(account, world.now()) } },
  });
}

function figuresOf({ views, likes, comments, shares, saves }: Engagement) {
  return { views, likes, replies: comments, reposts: shares, quotes: Math.floor(shares / 2), shares: saves };
}

/** One metric that is unknown or retired fails the whole call. */
function answer({ world, params }: Call, id: string, period: string, metrics: Metrics) {
  const names = listOf(params, 'metric');
  if (names.length === 0) throw invalid('The parameter metric is required.');
  const data = names.map((name) => {
    const measure = entryOf(metrics, name);
    if (!measure || isRetired(world, name)) throw invalid(`${name} is not a valid insights metric.`);
    return { name, period, ...measure, title: name, id: `${id}/insights/${name}/${period}` };
  });
  return { data };
}

/** The start of each day. The default is the last two. */
function daysAsked({ world, params }: Call): number[] {
  const until = timeOf(params, 'until') ?? world.now();
  const since = timeOf(params, 'since') ?? until - 2 * DAY;
  if (since < EARLIEST || since > until) {
    throw invalid(`Param since must be from ${EARLIEST / SECOND}, and not after until.`);
  }
  const length = Math.ceil((Math.min(until, world.now()) - since) / DAY);
  return Array.from({ length }, (_, index) => since + index * DAY);
}
