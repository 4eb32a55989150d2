import { daysBetween } from '../../../domain/time/dates.ts';
import type { Topic, TopicKind } from '../../../domain/writing/topic.ts';

/** The most that a network's carousel holds. */
const MOST_IN_A_LIST = 10;
const WEEK = 7;
/** A best seller gets up to this many days for each of another topic's. */
const SELLER_SHARE = 2;

/** How often a ready-made plan says one thing, and how many days apart. More would be nagging. */
const PACE: Record<TopicKind, { most: number; gap: number }> = {
  offer: { most: Infinity, gap: 0 },
  advice: { most: Infinity, gap: 0 },
  event: { most: 5, gap: 2 },
  notice: { most: 3, gap: 3 },
  hiring: { most: 3, gap: 3 },
  introduction: { most: 1, gap: 0 },
  thanks: { most: 1, gap: 0 },
  apology: { most: 1, gap: 0 },
};

interface Sharable {
  id: string;
  facts: Topic;
  mediaIds: string[];
  isBestSeller: boolean;
}

export interface Share {
  topicIds: string[];
  turn: number;
}

interface Group {
  topicIds: string[];
  /** The last day on which it may be posted. */
  end: string | null;
  most: number;
  gap: number;
  isBestSeller: boolean;
  /** The indexes of the days that it has. */
  taken: number[];
}

/**
 * Spreads topics over a plan's days. Every topic appears once before any appears twice, the most urgent
 * first, and one with a date returns just before it. Best sellers get more of the days that are left. With
 * `paced`, days stay empty rather than repeat a topic too often.
 */
export function shareOut(topics: Sharable[], days: string[], paced: boolean): (Share | undefined)[] {
  const groups = grouped(topics, days.length).map((some) => groupOf(some, paced));
  const owners: (Group | undefined)[] = days.map(() => undefined);
  function give(at: number, group: Group): void {
    owners[at] = group;
    group.taken.push(at);
  }
  const mayTake = ({ end, most, gap, taken }: Group, at: number, day: string, apart = gap) =>
    !owners[at] &&
    (!end || day <= end) &&
    taken.length < most &&
    (apart === 0 || taken.every((other) => Math.abs(daysBetween(days[other] ?? day, day)) >= apart));

  const undated = groups.filter(({ end }) => !end);
  for (const [at, group] of groups.filter(({ end }) => end).entries()) give(at, group);
  for (const group of groups) {
    const { end } = group;
    const hasRoom = owners.filter((owner) => !owner).length > undated.length;
    if (!end || !paced || !hasRoom || daysBetween(days.at(-1) ?? end, end) > WEEK) continue;
    const fits = (day: string, at: number) => at > (group.taken[0] ?? 0) && mayTake(group, at, day, 1);
    const eve = days.findLastIndex((day, at) => day < end && fits(day, at));
    const at = eve < 0 ? days.findIndex(fits) : eve;
    if (at >= 0) give(at, group);
  }
  for (const group of undated) give(owners.indexOf(undefined), group);
  const shown = topics.filter(({ facts, mediaIds }) => facts.kind === 'offer' && mediaIds.length > 0);
  if (paced && shown.length > 1) {
    const carousel = groupOf(shown.slice(0, MOST_IN_A_LIST), true);
    const at = days.findIndex((day, index) => index >= WEEK - 1 && mayTake(carousel, index, day));
    if (at >= 0) give(at, carousel);
  }
  for (const [at, day] of days.entries()) {
    // A best seller does not follow itself, unless two topics could otherwise only take turns.
    const loadOf = (group: Group) =>
      group.taken.length /
      (group.isBestSeller && (groups.length <= 2 || owners[at - 1] !== group) ? SELLER_SHARE : 1);
    const next = groups
      .filter((group) => mayTake(group, at, day))
      .reduce<Group | undefined>(
        (least, group) => (least && loadOf(least) <= loadOf(group) ? least : group),
        undefined,
      );
    if (next) give(at, next);
  }

  const turns = new Map<Group, number>();
  return owners.map((group) => {
    if (!group) return undefined;
    const turn = turns.get(group) ?? 0;
    turns.set(group, turn + 1);
    return { topicIds: group.topicIds, turn };
  });
}

/** With more topics than days, neighbours share a post. */
function grouped(topics: Sharable[], days: number): Sharable[][] {
  const urgency = ({ facts }: Sharable) => facts.date ?? '9999';
  const inOrder = topics
    .toSorted((a, b) => urgency(a).localeCompare(urgency(b)))
    .slice(0, days * MOST_IN_A_LIST);
  const count = Math.min(days, inOrder.length);
  const edge = (index: number) => Math.ceil((index * inOrder.length) / count);
  return Array.from({ length: count }, (_, index) => inOrder.slice(edge(index), edge(index + 1)));
}

function groupOf(some: Sharable[], paced: boolean): Group {
  const facts = some.map((topic) => topic.facts);
  const kind = facts[0]?.kind ?? 'notice';
  // After its sale ends, a product is still posted, without the sale price.
  const ending = facts.filter((topic) => paced || topic.kind !== 'offer' || !topic.name);
  const [end = null] = ending.flatMap(({ date }) => date ?? []).toSorted();
  const pace = paced || kind === 'apology' ? PACE[kind] : PACE.offer;
  const isBestSeller = some.every((topic) => topic.isBestSeller);
  return { topicIds: some.map(({ id }) => id), end, ...pace, isBestSeller, taken: [] };
}
