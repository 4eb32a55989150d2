import { and, eq, ilike, or } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import type { Recommendation } from '../../../../contract/analytics.ts';
import { occasionsBetween } from '../../../../domain/planning/occasions.ts';
import { findGaps } from '../../../../domain/results/gaps.ts';
import { daysIn } from '../../../../domain/results/range.ts';
import { countOf } from '../../../../domain/text/words.ts';
import { addDays, shortDay } from '../../../../domain/time/dates.ts';
import type { Db } from '../../../infra/db/database.ts';
import { hasDelivery } from '../../posts/post-views.ts';
import { posts } from '../../posts/tables.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { countPerDay, goalOf } from '../dashboard/counts.ts';
import { fallsWithin, isGoingOut } from '../dashboard/post-filters.ts';
import type { Diary } from './actions.ts';

const FORTNIGHT = 14;
const NOTICE_DAYS = 21;

export async function gapAdvice(db: Db, workspace: Workspace, diary: Diary): Promise<Recommendation[]> {
  const first = Temporal.PlainDate.from(diary.firstDay);
  const [counts, goal] = await Promise.all([
    countPerDay(db, workspace, { first, length: FORTNIGHT }, isGoingOut),
    goalOf(db, workspace.id),
  ]);
  const [gap] = findGaps(diary.firstDay, counts, goal);
  if (!gap) return [];
  const when =
    gap.from === gap.to ? `for ${shortDay(gap.from)}` : `from ${shortDay(gap.from)} to ${shortDay(gap.to)}`;
  const empty = counts.filter((count) => count === 0).length;
  return [
    {
      kind: 'gap',
      title: `Nothing is planned ${when}`,
      evidence: `${empty} of the next ${FORTNIGHT} days ${empty === 1 ? 'has' : 'have'} no post, and your goal is ${countOf(goal, 'post')} a week.`,
      general: false,
      action: { label: `Fill ${shortDay(gap.from)}`, href: diary.composeOn(gap.from) },
    },
  ];
}

/** The next occasion that has no post about it yet. */
export async function occasionAdvice(db: Db, workspace: Workspace, diary: Diary): Promise<Recommendation[]> {
  const coming = occasionsBetween(diary.firstDay, addDays(diary.today, NOTICE_DAYS));
  for (const { name, swahiliName, date, lastDate, estimated } of coming) {
    if (date < diary.firstDay) continue;
    const names = [name.replace(/('s)? Day$/, ''), swahiliName];
    const isAbout = or(eq(posts.angle, 'holiday'), ...names.map((words) => ilike(posts.text, `%${words}%`)));
    const during = fallsWithin(
      Temporal.PlainDate.from(date),
      daysIn({ from: date, to: lastDate }),
      workspace.timeZone,
    );
    if (
      (await db.$count(
        posts,
        and(eq(posts.workspaceId, workspace.id), hasDelivery(during, isGoingOut), isAbout),
      )) > 0
    )
      continue;

    const wait = daysIn({ from: diary.today, to: date }) - 1;
    const when = ['today', 'tomorrow'][wait] ?? `in ${wait} days`;
    return [
      {
        kind: 'occasion',
        title: `${name} ${date === lastDate ? 'is' : 'starts'} ${when}`,
        evidence: `It ${estimated ? 'is expected' : 'falls'} on ${shortDay(date)}, and no post planned for then mentions it.`,
        general: false,
        action: { label: `Write for ${shortDay(date)}`, href: diary.composeOn(date) },
      },
    ];
  }
  return [];
}
