import { eq } from 'drizzle-orm';
import { datesFrom, DAYS_AHEAD, fallsOn, type TimedRule } from '../../../domain/posts/repeats.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { dateIn, parseTime } from '../../../domain/time/wall-clock.ts';
import { getPost } from '../posts/post-views.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { actorFor } from './background-actor.ts';
import { daysShown } from './days-shown.ts';
import { prepareUnattended } from './prepare-showing.ts';
import { noteProblem, notingRefusal } from './problems.ts';
import { saveShowing } from './save-showing.ts';
import { loadSource, type Source } from './source.ts';
import { repeats, type Repeat } from './tables.ts';

/** Makes a repeat's showings of the coming week. It looks only forward, so a server that was stopped does not catch up. */
export async function showRepeat(
  outer: Services,
  workspace: Workspace,
  repeat: Repeat,
  rule: TimedRule,
): Promise<void> {
  const { db, clock } = outer;
  const { timeZone } = workspace;
  const post = await getPost(db, workspace.id, repeat.postId);
  const shownOn = (services: Services) => daysShown(services.db, post, timeZone, after(clock(), -2 * DAY));
  const [today, shown] = [dateIn(clock(), timeZone), await shownOn(outer)];
  const open = datesFrom(today, addDays(today, DAYS_AHEAD)).flatMap((day) => {
    const slotAt = fallsOn(rule, day) && !shown.includes(day) && parseTime(`${day}T${rule.time}`, timeZone);
    return slotAt && slotAt > clock() && slotAt > post.scheduledAt ? { day, slotAt } : [];
  });

  await notingRefusal(outer, repeat, async () => {
    for (const { day, slotAt } of open) {
      const source = await loadSource(db, workspace, post.id, 'published or scheduled');
      const isStillOpen = async (services: Services) => !(await shownOn(services)).includes(day);
      await showUnattended(outer, workspace, repeat, source, slotAt, isStillOpen);
    }
  });
}

/** Words and schedules one showing of a repeat or of a post in the pool. */
export async function showUnattended(
  outer: Services,
  workspace: Workspace,
  repeat: Repeat,
  source: Source,
  slotAt: Date,
  isStillOpen: (services: Services) => Promise<boolean>,
): Promise<void> {
  const cause = repeat.rule.kind === 'pool' ? 'pool' : 'repeat';
  const { parts, note } = await prepareUnattended(outer, workspace, source, slotAt, {
    recurs: cause === 'repeat',
  });
  const actor = await actorFor(outer, workspace, repeat.authorId);
  await withWorkspaceLock(outer, workspace.id, async (services) => {
    // Another worker may have made it meanwhile, or a person stopped the repeat or changed its post.
    const isWanted = (await services.db.$count(repeats, eq(repeats.id, repeat.id))) > 0;
    const isCurrent =
      (await getPost(services.db, workspace.id, source.post.id)).version === source.post.version;
    if (!isWanted || !isCurrent || !(await isStillOpen(services))) return;
    await saveShowing(services, actor, source, {
      parts,
      slotAt,
      sourceId: repeat.postId,
      cause,
      draft: false,
    });
    await noteProblem(services, repeat, note);
  });
}
