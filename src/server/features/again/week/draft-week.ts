import { and, eq, lt } from 'drizzle-orm';
import { spread } from '../../../../domain/posts/repeats.ts';
import { countOf } from '../../../../domain/text/words.ts';
import type { DateRange } from '../../../../domain/time/dates.ts';
import { AppError } from '../../../infra/errors.ts';
import { backgroundActor } from '../../access/actor.ts';
import { checkAllowance } from '../../billing/allowance.ts';
import { PlanLimitError } from '../../billing/limits.ts';
import { hasDelivery } from '../../posts/post-views.ts';
import { deliveries, posts } from '../../posts/tables.ts';
import { inTransaction, type Services } from '../../services.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { actorFor } from '../background-actor.ts';
import { noteProblem } from '../problems.ts';
import { saveShowing } from '../save-showing.ts';
import { withdrawShowings } from '../set-repeat.ts';
import { repeats, showings, weekPlans, type WeekPlan } from '../tables.ts';
import { chooseSlots, type WeekSlot } from './choose-slots.ts';
import { pickFromPool } from './pool-picks.ts';
import { accountsOf, NO_ACCOUNT, weekPlanOf } from './set-week.ts';
import { hasSomethingToSay, NOTHING_TO_SAY, writeNewPosts } from './write-new-posts.ts';

/** Drafts these days in one transaction, so that neither a kill nor a second worker leaves half a week, or two. */
export async function draftWeek(
  outer: Services,
  workspace: Workspace,
  plan: WeekPlan,
  days: DateRange,
): Promise<void> {
  const actor = await actorFor(outer, workspace, plan.authorId);
  await withdrawUnused(outer, workspace);
  const accounts = await accountsOf(outer.db, workspace.id, plan.channelIds);
  const channelIds = accounts.map(({ id }) => id);
  const slots =
    accounts.length > 0 ? await chooseSlots(outer.db, workspace, channelIds, days, plan.postsPerWeek) : [];
  const room = await roomForNew(outer, workspace.id, slots.length);
  const plain = slots.flatMap(({ time, occasion }) => (occasion ? [] : time));
  // The pool fills every second slot, and any for which no new post can be written.
  const inTurn = [...plain.filter((_, at) => at % 2 === 1), ...plain.filter((_, at) => at % 2 === 0)];
  const share = Math.max(Math.floor(plain.length / 2), slots.length - room.count);
  const picks = await pickFromPool(outer, workspace, channelIds, inTurn, share);

  await withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db } = services;
    const current = await weekPlanOf(db, workspace.id);
    if (!current?.enabled || current.draftedUntil !== plan.draftedUntil) return;
    const notes = new Set(accounts.length > 0 ? [] : [NO_ACCOUNT]);
    /** Each part has a savepoint, so that one refusal does not undo the others. */
    const attempt = <Result>(work: (within: Services) => Promise<Result>) =>
      inTransaction(services, work).catch((error: unknown) => {
        if (!(error instanceof AppError)) throw error;
        notes.add(error.message);
        return undefined;
      });

    // The run comes first, since the products are always locked before the channels.
    const left = slots.filter(({ time }) => !picks.some((pick) => pick.time === time));
    const written = affordable(left, room.count);
    if (written.length < left.length) notes.add(room.why);
    const runId =
      written.length > 0
        ? await attempt((within) => writeNewPosts(within, actor, accounts, written))
        : undefined;
    let isEmpty = !runId;
    for (const { repeat, source, time, parts, note } of picks) {
      if ((await db.$count(repeats, eq(repeats.id, repeat.id))) === 0) continue;
      const showing = { parts, slotAt: time, sourceId: repeat.postId, cause: 'week', draft: true } as const;
      if (await attempt((within) => saveShowing(within, actor, source, showing))) isEmpty = false;
      await noteProblem(services, repeat, note);
    }

    const note = [...notes].join(' ') || null;
    await db
      .update(weekPlans)
      .set({
        note,
        owesNotice: !isEmpty || note !== null,
        // Days that could not be drafted at all are tried again.
        ...(!(isEmpty && note) && { draftedUntil: days.to }),
        ...(runId && { runId, lastRunId: current.runId }),
      })
      .where(eq(weekPlans.workspaceId, workspace.id));
  });
}

/** `count` of the slots: the occasions first, and the rest evenly apart. */
function affordable(slots: WeekSlot[], count: number): WeekSlot[] {
  const greetings = slots.filter(({ occasion }) => occasion).slice(0, count);
  const others = spread(
    slots.filter(({ occasion }) => !occasion),
    count - greetings.length,
  );
  return slots.filter((slot) => greetings.includes(slot) || others.includes(slot));
}

/** How many new posts can be written, and why no more. */
async function roomForNew(
  services: Services,
  workspaceId: string,
  wanted: number,
): Promise<{ count: number; why: string }> {
  if (!(await hasSomethingToSay(services, workspaceId))) return { count: 0, why: NOTHING_TO_SAY };
  try {
    const claim = { workspaceId, allowance: 'aiPosts', count: wanted, partial: true } as const;
    const count = await checkAllowance(services, claim);
    return { count, why: `Your plan had room for only ${countOf(count, 'more AI post')} this month.` };
  } catch (error) {
    if (!(error instanceof PlanLimitError)) throw error;
    return { count: 0, why: error.message };
  }
}

/** A draft from the pool that nobody touched before its time passed is cancelled, and its post gets another turn. */
function withdrawUnused(outer: Services, workspace: Workspace): Promise<number> {
  const unused = and(
    eq(showings.cause, 'week'),
    lt(posts.scheduledAt, outer.clock()),
    eq(posts.version, 1),
    hasDelivery(eq(deliveries.state, 'draft')),
  );
  return withWorkspaceLock(outer, workspace.id, (services) =>
    withdrawShowings(services, backgroundActor(workspace, null, 'editor'), unused),
  );
}
