import type { Comparison, Group, Overview } from '../../../../contract/analytics.ts';
import { groupBy } from '../../../../domain/group-by.ts';
import { POST_FORMAT_NAMES } from '../../../../domain/results/post-format.ts';
import { rangeBefore } from '../../../../domain/results/range.ts';
import { capitalise } from '../../../../domain/text/words.ts';
import { shortDate, type DateRange } from '../../../../domain/time/dates.ts';
import { ANGLE_NAMES } from '../../../../domain/writing/idea.ts';
import type { Db } from '../../../infra/db/database.ts';
import { dayOf } from '../local-days.ts';
import { readFollowers, type Followers } from './followers.ts';
import type { ResultsScope } from './scope.ts';
import {
  interactionsPerPost,
  tallyByCampaign,
  tallyByTraits,
  totalsOf,
  type Tally,
  type TraitTally,
} from './tallies.ts';
import { readHeatMap, readSeries } from './timeline.ts';

interface Periods<Row = TraitTally> {
  now: Row[];
  before: Row[];
}

export async function readComparison(db: Db, scope: ResultsScope): Promise<Comparison> {
  const [periods, followers] = await Promise.all([
    tallyPeriods(db, scope, tallyByTraits),
    readFollowers(db, scope),
  ]);
  return compare(scope, periods, followers);
}

export async function readOverview(
  db: Db,
  scope: ResultsScope,
  campaignNames: Map<string, string>,
): Promise<Overview> {
  const [periods, campaigns, followers, series, heatMap] = await Promise.all([
    tallyPeriods(db, scope, tallyByTraits),
    tallyPeriods(db, scope, tallyByCampaign),
    readFollowers(db, scope),
    readSeries(db, scope),
    readHeatMap(db, scope),
  ]);

  // A deleted campaign's posts remain.
  function campaignName(id: string): string {
    const name = campaignNames.get(id);
    if (name !== undefined) return name;
    const times = campaigns.now.flatMap(
      ({ campaignId, firstAt }) => (campaignId === id && firstAt?.getTime()) || [],
    );
    const first = dayOf(new Date(Math.min(...times)), scope.workspace.timeZone);
    return `Campaign from ${shortDate(first.toString())}`;
  }

  return {
    ...compare(scope, periods, followers),
    series: series.map(({ now, before }) => ({
      now: { ...now, followers: followers.totalIn(now) },
      before: { ...before, followers: followers.totalIn(before) },
    })),
    heatMap,
    channels: byAccount(scope, periods, followers),
    types: breakDown(periods, ({ type }) => type, capitalise),
    formats: breakDown(
      periods,
      ({ format }) => format,
      (format) => POST_FORMAT_NAMES[format],
    ),
    angles: breakDown(
      periods,
      ({ angle }) => angle,
      (angle) => ANGLE_NAMES[angle],
    ),
    writers: breakDown(periods, ({ generated }) => (generated ? 'generated' : 'hand-written'), capitalise),
    campaigns: breakDown(campaigns, ({ campaignId }) => campaignId, campaignName),
  };
}

async function tallyPeriods<Row>(
  db: Db,
  scope: ResultsScope,
  tally: (db: Db, scope: ResultsScope, range: DateRange) => Promise<Row[]>,
): Promise<Periods<Row>> {
  const [now, before] = await Promise.all([
    tally(db, scope, scope.range),
    tally(db, scope, rangeBefore(scope.range)),
  ]);
  return { now, before };
}

function compare({ range }: ResultsScope, { now, before }: Periods, followers: Followers): Comparison {
  const previousRange = rangeBefore(range);
  const newest = now.reduce((latest, { readAt }) => Math.max(latest, readAt ?? 0), 0);
  return {
    range,
    previousRange,
    totals: { ...totalsOf(now), followers: followers.totalIn(range) },
    previous: { ...totalsOf(before), followers: followers.totalIn(previousRange) },
    readAt: newest === 0 ? null : new Date(Math.round(newest)).toISOString(),
    sandbox: followers.sandbox || [...now, ...before].some(({ sandbox }) => sandbox),
  };
}

/** The groups that have posts in the range, those with the most interactions a post first. */
function breakDown<Row extends Tally, Key extends string>(
  { now, before }: Periods<Row>,
  keyOf: (tally: Row) => Key | null,
  nameOf: (key: Key) => string,
): Group[] {
  const earlier = groupBy(before, keyOf);
  return [...groupBy(now, keyOf)]
    .flatMap(([key, own]) => (key === null ? [] : toGroup(key, nameOf(key), own, earlier.get(key) ?? [])))
    .toSorted((a, b) => (b.perPost ?? -1) - (a.perPost ?? -1) || a.name.localeCompare(b.name));
}

function byAccount(
  { accounts, range }: ResultsScope,
  { now, before }: Periods,
  followers: Followers,
): Overview['channels'] {
  return accounts.flatMap(({ id, name, network, status, failures, ownFiguresOnly }) => {
    const own = (tallies: TraitTally[]) => tallies.filter(({ channelId }) => channelId === id);
    const group = toGroup(id, name, own(now), own(before));
    const count = followers.countOf(id, range);
    if (status === 'disconnected' && group.totals.posts === 0 && count === null) return [];
    return {
      ...group,
      network,
      followers: count,
      previousFollowers: ownFiguresOnly ? null : followers.countOf(id, rangeBefore(range)),
      ownFiguresOnly,
      stalled: status !== 'active' || Boolean(failures),
    };
  });
}

function toGroup(key: string, name: string, now: Tally[], before: Tally[]): Group {
  return { key, name, totals: totalsOf(now), previous: totalsOf(before), perPost: interactionsPerPost(now) };
}
