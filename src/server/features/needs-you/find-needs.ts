import { and, arrayOverlaps, count, eq, inArray, ne, or, sql, type SQLWrapper } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import type { Db } from '../../infra/db/database.ts';
import { needsReconnect } from '../channels/channels.ts';
import { channels } from '../channels/tables.ts';
import { countOpenInPlan } from '../inbox/count-open.ts';
import { inApprovalQueue } from '../posts/in-approval-queue.ts';
import { needsAttention } from '../posts/post-views.ts';
import { awaitsApproval, deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { Reach } from './reach.ts';

/** The things of one kind that wait for a user in one workspace. */
export interface Need {
  workspaceId: string;
  kind: 'unconfirmed' | 'failed' | 'reminded' | 'held' | 'pending' | 'changes' | 'reconnect' | 'questions';
  count: number;
  firstPostId: string | null;
}

/** The list and the counts are both made from this, so that they agree. */
export async function findNeeds(services: Services, reach: Reach) {
  const [inboxes, ...found] = await Promise.all([
    countOpenInPlan(services, reach.edits),
    findStuckPosts(services.db, reach),
    findUnapprovedPosts(services.db, reach),
    findBrokenAccounts(services, reach),
  ]);
  const asked = inboxes.flatMap(({ workspaceId, questions }): Need[] =>
    questions > 0 ? [{ workspaceId, kind: 'questions', count: questions, firstPostId: null }] : [],
  );
  return { needs: [...found.flat(), ...asked], inboxes };
}

/** The Scheduler's "Needs you". A post that is stuck in several ways is counted once. */
function findStuckPosts(db: Db, { userId, edits, contributes }: Reach): Promise<Need[]> {
  const contributorCanMend = and(
    inArray(deliveries.workspaceId, contributes),
    eq(posts.authorId, userId),
    or(eq(deliveries.state, 'failed'), arrayOverlaps(deliveries.holds, ['stale', 'late'])),
  );
  const stuck = db
    .select({
      id: posts.id,
      workspaceId: posts.workspaceId,
      scheduledAt: posts.scheduledAt,
      kind: sql<Need['kind']>`case
        when bool_or(${deliveries.state} = 'unconfirmed') then 'unconfirmed'
        when bool_or(${deliveries.state} = 'failed') then 'failed'
        when bool_or(${deliveries.state} = 'reminded') then 'reminded'
        else 'held' end`.as('kind'),
    })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(
      and(
        inArray(deliveries.workspaceId, [...edits, ...contributes]),
        // Implied by the next line, but lets the index skip everything that is published.
        inArray(deliveries.state, ['failed', 'unconfirmed', 'reminded', 'scheduled']),
        needsAttention,
        or(inArray(deliveries.workspaceId, edits), contributorCanMend),
      ),
    )
    .groupBy(posts.id)
    .as('stuck');
  return db
    .select({
      workspaceId: stuck.workspaceId,
      kind: stuck.kind,
      count: count(),
      firstPostId: earliest(stuck),
    })
    .from(stuck)
    .groupBy(stuck.workspaceId, stuck.kind);
}

function findUnapprovedPosts(db: Db, { userId, edits, contributes }: Reach): Promise<Need[]> {
  const sentBackToThem = and(
    inArray(posts.workspaceId, contributes),
    eq(posts.authorId, userId),
    eq(posts.approval, 'changes'),
  );
  return db
    .select({
      workspaceId: posts.workspaceId,
      kind: sql<Need['kind']>`${posts.approval}`,
      count: count(),
      firstPostId: earliest(posts),
    })
    .from(posts)
    .where(and(awaitsApproval(posts), or(inArray(posts.workspaceId, edits), sentBackToThem), inApprovalQueue))
    .groupBy(posts.workspaceId, posts.approval);
}

async function findBrokenAccounts({ db, networks }: Services, { edits }: Reach): Promise<Need[]> {
  const { workspaceId, network, status, sandbox } = channels;
  const connected = await db
    .select({ workspaceId, network, status, sandbox })
    .from(channels)
    .where(and(inArray(workspaceId, edits), ne(status, 'disconnected')));
  const broken = connected.filter((channel) => needsReconnect(networks, channel));
  return [...groupBy(broken, (channel) => channel.workspaceId)].map(([id, some]) => ({
    workspaceId: id,
    kind: 'reconnect',
    count: some.length,
    firstPostId: null,
  }));
}

const earliest = ({ id, scheduledAt }: { id: SQLWrapper; scheduledAt: SQLWrapper }) =>
  sql<string>`(array_agg(${id} order by ${scheduledAt}, ${id}))[1]`;
