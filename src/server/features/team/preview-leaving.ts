import { and, countDistinct, eq, inArray, ne } from 'drizzle-orm';
import type { Stake } from '../../../contract/workspaces.ts';
import { idsOf } from '../../infra/db/rows.ts';
import type { UserActor } from '../access/actor.ts';
import { linkHolders } from '../approvals/review-links.ts';
import { users } from '../identity/tables.ts';
import { deliveries } from '../posts/tables.ts';
import { reportSenders } from '../reports/end-reports.ts';
import type { Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import { labelledWorkspaces } from './names.ts';

/** What would be lost if the user deleted each workspace that they own, or left each other one. */
export async function previewLeaving(services: Services, { userId }: UserActor): Promise<Stake[]> {
  const { db } = services;
  const all = await labelledWorkspaces(db, userId);
  const owned = all.filter(({ role }) => role === 'owner').map(({ id }) => id);
  const ids = idsOf(all);
  const [links, senders] = [await linkHolders(services, ids), await reportSenders(services, ids)];
  const teammates = await db
    .select({ workspaceId: memberships.workspaceId, name: users.fullName })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(inArray(memberships.workspaceId, owned), ne(users.id, userId)))
    .orderBy(memberships.position);
  const waiting = await db
    .select({ workspaceId: deliveries.workspaceId, posts: countDistinct(deliveries.postId) })
    .from(deliveries)
    .where(and(inArray(deliveries.workspaceId, owned), inArray(deliveries.state, ['draft', 'scheduled'])))
    .groupBy(deliveries.workspaceId);

  return all.map(({ id, label, role }) => {
    const isHere = ({ workspaceId }: { workspaceId: string }) => workspaceId === id;
    const wouldEnd = (made: { workspaceId: string; madeBy: string }) =>
      isHere(made) && (role === 'owner' || made.madeBy === userId);
    return {
      id,
      label,
      role,
      teammates: teammates.filter(isHere).map(({ name }) => name),
      waitingPosts: waiting.find(isHere)?.posts ?? 0,
      reviewers: links.filter(wouldEnd).map(({ reviewer }) => reviewer),
      endsReports: senders.some(wouldEnd),
    };
  });
}
