import { and, count, isNotNull, min, sql } from 'drizzle-orm';
import type { Totals } from '../../../../contract/analytics.ts';
import { engagementOf, sumOfKnown, toTenths } from '../../../../domain/results/figures.ts';
import type { DateRange } from '../../../../domain/time/dates.ts';
import type { Db } from '../../../infra/db/database.ts';
import { isMeasured, total } from '../figure-sql.ts';
import { postFigures } from '../tables.ts';
import { publishedIn, type ResultsScope } from './scope.ts';

// Grouping by what is known of a post costs half as much as a conditional sum for each rate.
const KNOWN = {
  derivable: postFigures.derivable,
  measured: isMeasured,
  viewed: sql<boolean | null>`${postFigures.views} > 0`,
};
const SUMS = {
  posts: count(),
  views: total(postFigures.views),
  likes: total(postFigures.likes),
  comments: total(postFigures.comments),
  shares: total(postFigures.shares),
};

export type TraitTally = Awaited<ReturnType<typeof tallyByTraits>>[number];
export type Tally = Pick<TraitTally, keyof typeof KNOWN | keyof typeof SUMS>;

/** One pass over the range: a row for each mix of traits, from which the totals and breakdowns are added up. */
export function tallyByTraits(db: Db, scope: ResultsScope, range: DateRange) {
  const { channelId, type, format, angle, generated, sandbox } = postFigures;
  const traits = { channelId, type, format, angle, generated, sandbox, ...KNOWN };
  const readAt = sql<number | null>`date_part('epoch', max(${postFigures.readAt})) * 1000`;
  return db
    .select({ ...traits, ...SUMS, readAt })
    .from(postFigures)
    .where(publishedIn(scope, range))
    .groupBy(...Object.values(traits));
}

/** A query of its own, because grouping by campaign as well would multiply the rows of `tallyByTraits`. */
export function tallyByCampaign(db: Db, scope: ResultsScope, range: DateRange) {
  const traits = { campaignId: postFigures.campaignId, ...KNOWN };
  return db
    .select({ ...traits, ...SUMS, firstAt: min(postFigures.publishedAt) })
    .from(postFigures)
    .where(and(publishedIn(scope, range), isNotNull(postFigures.campaignId)))
    .groupBy(...Object.values(traits));
}

export function totalsOf(tallies: Tally[]): Totals {
  // The engagement rate counts only posts whose views and interactions are both known.
  const rated = tallies.filter(({ measured, viewed }) => measured && viewed);
  return {
    posts: tallies.reduce((all, { posts }) => all + posts, 0),
    views: sum(tallies, 'views'),
    likes: sum(tallies, 'likes'),
    comments: sum(tallies, 'comments'),
    shares: sum(tallies, 'shares'),
    interactions: interactionsOf(tallies),
    engagement: engagementOf(interactionsOf(rated), sum(rated, 'views')),
  };
}

export function interactionsPerPost(tallies: Tally[]): number | null {
  const measured = tallies.filter((tally) => tally.measured);
  const [all, posts] = [interactionsOf(measured), sum(measured, 'posts')];
  return all === null || !posts ? null : toTenths(all / posts);
}

const interactionsOf = (tallies: Tally[]) =>
  sumOfKnown([sum(tallies, 'likes'), sum(tallies, 'comments'), sum(tallies, 'shares')]);

const sum = (tallies: Tally[], name: keyof typeof SUMS) =>
  sumOfKnown(tallies.map((tally) => (tally.derivable ? tally[name] : null)));
