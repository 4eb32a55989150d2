import { count, max, min, sql } from 'drizzle-orm';
import type { Totals } from '../../../../contract/analytics.ts';
import { engagementOf, sumOfKnown, toTenths } from '../../../../domain/results/figures.ts';
import type { DateRange } from '../../../../domain/results/range.ts';
import type { Db } from '../../../infra/db/database.ts';
import { interactions, total } from '../figure-sql.ts';
import { postFigures } from '../tables.ts';
import { publishedIn, type Scope } from './scope.ts';

export type Tally = Awaited<ReturnType<typeof tallyPosts>>[number];

/** One pass over the range: a row for each mix of traits, from which every total and breakdown is added up. */
export function tallyPosts(db: Db, scope: Scope, range: DateRange) {
  const { channelId, type, format, angle, campaignId, generated, derivable, sandbox, views } = postFigures;
  const traits = { channelId, type, format, angle, campaignId, generated, derivable, sandbox };
  return db
    .select({
      ...traits,
      posts: count(),
      measured: count(interactions),
      views: total(views),
      likes: total(postFigures.likes),
      comments: total(postFigures.comments),
      shares: total(postFigures.shares),
      // A rate takes only the posts of which both sides are known.
      ratedInteractions: total(sql`case when ${views} > 0 then ${interactions} end`),
      ratedViews: total(sql`case when ${interactions} is not null then ${views} end`),
      firstAt: min(postFigures.publishedAt),
      readAt: max(postFigures.readAt),
    })
    .from(postFigures)
    .where(publishedIn(scope, range))
    .groupBy(...Object.values(traits));
}

export function totalsOf(tallies: Tally[]): Totals {
  const [likes, comments, shares] = [sum(tallies, 'likes'), sum(tallies, 'comments'), sum(tallies, 'shares')];
  return {
    posts: tallies.reduce((all, { posts }) => all + posts, 0),
    views: sum(tallies, 'views'),
    likes,
    comments,
    shares,
    interactions: sumOfKnown([likes, comments, shares]),
    engagement: engagementOf(sum(tallies, 'ratedInteractions'), sum(tallies, 'ratedViews')),
  };
}

export function interactionsPerPost(tallies: Tally[]): number | null {
  const [all, measured] = [totalsOf(tallies).interactions, sum(tallies, 'measured')];
  return all === null || !measured ? null : toTenths(all / measured);
}

type Summed = 'measured' | 'views' | 'likes' | 'comments' | 'shares' | 'ratedInteractions' | 'ratedViews';

const sum = (tallies: Tally[], name: Summed) =>
  sumOfKnown(tallies.map((tally) => (tally.derivable ? tally[name] : null)));
