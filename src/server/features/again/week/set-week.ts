import { eq } from 'drizzle-orm';
import type { Received } from '../../../../contract/index.ts';
import { listNames } from '../../../../domain/networks/network.ts';
import { WEEK_NETWORKS } from '../../../../domain/posts/repeats.ts';
import type { Db } from '../../../infra/db/database.ts';
import { badInput, conflict } from '../../../infra/errors.ts';
import type { Actor } from '../../access/actor.ts';
import { listAllChannels, lockChannels } from '../../channels/channels.ts';
import { targetsAmong } from '../../posts/save-post.ts';
import { inTransaction, type Services } from '../../services.ts';
import { weekPlans, type WeekPlan } from '../tables.ts';
import { daysToDraft } from './calendar.ts';

export const NO_ACCOUNT = `Connect ${listNames(WEEK_NETWORKS, 'disjunction')} first.`;

export async function weekPlanOf(db: Db, workspaceId: string): Promise<WeekPlan | undefined> {
  const [plan] = await db.select().from(weekPlans).where(eq(weekPlans.workspaceId, workspaceId));
  return plan;
}

/** The accounts to draft for: those chosen, or all, as far as they are connected and within the plan. */
export async function accountsOf(db: Db, workspaceId: string, channelIds: string[]) {
  const connected = await listAllChannels(db, workspaceId);
  return connected.flatMap(({ id, network: outlet, heldByPlan }) => {
    const network = WEEK_NETWORKS.find((one) => one === outlet);
    return network && !heldByPlan && (channelIds.length === 0 || channelIds.includes(id))
      ? { id, network }
      : [];
  });
}

export function setWeek(
  outer: Services,
  { workspace, userId }: Actor,
  { enabled, postsPerWeek, channelIds: given }: Received<'PUT /api/week', 'body'>,
): Promise<void> {
  return inTransaction(outer, async ({ db, clock, queue }) => {
    const chosen = targetsAmong((await lockChannels(db, workspace.id)).all, given);
    if (chosen.some(({ network }) => !WEEK_NETWORKS.some((one) => one === network)))
      throw badInput(
        'needs_more',
        `Only ${listNames(WEEK_NETWORKS)} can be kept full: the others need a video, or you.`,
      );
    const channelIds = chosen.map(({ channel }) => channel.id);
    if (enabled && (await accountsOf(db, workspace.id, channelIds)).length === 0)
      throw conflict('not_connected', NO_ACCOUNT);
    const { draftedUntil = null, note = null } = (await weekPlanOf(db, workspace.id)) ?? {};
    const isDue = daysToDraft(clock(), workspace.timeZone, draftedUntil) !== undefined;
    const settings = {
      enabled,
      postsPerWeek,
      channelIds,
      authorId: userId,
      dueAt: enabled ? clock() : null,
      note: isDue ? null : note,
    };
    await db
      .insert(weekPlans)
      .values({ ...settings, workspaceId: workspace.id })
      .onConflictDoUpdate({ target: weekPlans.workspaceId, set: settings });
    if (enabled) await queue.restart(db, 'make-showings', [workspace.id]);
  });
}
