import { and, eq, lte } from 'drizzle-orm';
import { mayApprove } from '../../../../domain/posts/approval.ts';
import { countOf } from '../../../../domain/text/words.ts';
import { after, HOUR, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import { notifyWorkspace } from '../../notifications/notify-workspace.ts';
import type { Services } from '../../services.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { activeWorkspace } from '../background-actor.ts';
import { weekPlans } from '../tables.ts';
import { daysToDraft, nextDraftAt } from './calendar.ts';
import { draftWeek } from './draft-week.ts';
import { weekPlanOf } from './set-week.ts';
import { viewWeek } from './view-week.ts';

const WHILE_INACTIVE = 15 * MINUTE;
const WHILE_WRITING = 10 * SECOND;

/** Drafts a week when it is due, and sends its one notice once the last post is written. */
export async function draftWeekWhenDue(services: Services, workspaceId: string): Promise<void> {
  const { db, clock } = services;
  const itsPlan = eq(weekPlans.workspaceId, workspaceId);
  const [plan] = await db
    .select()
    .from(weekPlans)
    .where(and(itsPlan, lte(weekPlans.dueAt, clock())));
  if (!plan?.dueAt) return;
  // A change of the settings meanwhile has set a time of its own.
  const ifUnchanged = and(itsPlan, eq(weekPlans.dueAt, plan.dueAt));

  const workspace = await activeWorkspace(services, workspaceId);
  const days = workspace && daysToDraft(clock(), workspace.timeZone, plan.draftedUntil);
  if (days) await draftWeek(services, workspace, plan, days);
  await withWorkspaceLock(services, workspaceId, async (within) => {
    const dueAt = workspace ? await tellWhenWritten(within, workspace) : after(clock(), WHILE_INACTIVE);
    await within.db.update(weekPlans).set({ dueAt }).where(ifUnchanged);
  });
}

/** Gives the time at which to look again. */
async function tellWhenWritten(services: Services, workspace: Workspace): Promise<Date | null> {
  const { db, clock } = services;
  const plan = await weekPlanOf(db, workspace.id);
  if (!plan?.enabled) return null;
  if (plan.owesNotice) {
    const { writing, drafts, note } = await viewWeek(services, workspace);
    if (writing) return after(clock(), WHILE_WRITING);
    await db.update(weekPlans).set({ owesNotice: false }).where(eq(weekPlans.workspaceId, workspace.id));
    const undrafted = daysToDraft(clock(), workspace.timeZone, plan.draftedUntil);
    const isReady = !undrafted && drafts.length > 0;
    const ready = `${countOf(drafts.length, 'post')} drafted for your empty slots. Nothing goes out until you schedule it.`;
    if (isReady || note)
      await notifyWorkspace(services, workspace.id, {
        topic: 'publishing',
        to: ({ role }) => mayApprove(role),
        // Days that could not be drafted are tried every hour.
        once: undrafted && `week:${undrafted.to}`,
        title: isReady ? 'Your week is ready to look at' : 'Your week could not be drafted',
        body: [isReady && ready, note].filter(Boolean).join(' '),
        link: '/post-scheduler?open=week',
      });
  }
  const next = plan.draftedUntil ? nextDraftAt(plan.draftedUntil, workspace.timeZone) : clock();
  return next > clock() ? next : after(clock(), HOUR);
}
