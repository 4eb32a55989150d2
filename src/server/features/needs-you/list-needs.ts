import { inArray, sql } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { NeedItem } from '../../../contract/needs-you.ts';
import { NEED_KINDS } from '../../../domain/team/needs.ts';
import type { Db } from '../../infra/db/database.ts';
import type { UserActor } from '../access/actor.ts';
import { mediaAddress } from '../media/media.ts';
import { posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { labelledWorkspaces } from '../team/names.ts';
import { describeNeed, describeStandstill } from './describe-need.ts';
import { findNeeds } from './find-needs.ts';
import { findStandstills } from './find-standstills.ts';
import { reachOf } from './reach.ts';

export async function listNeeds(
  services: Services,
  actor: UserActor,
  query: Received<'GET /api/needs-you', 'query'>,
): Promise<NeedItem[]> {
  const all = await labelledWorkspaces(services.db, actor.userId);
  const reach = await reachOf(services, actor.userId, all);
  const [{ needs }, standstills] = await Promise.all([
    findNeeds(services, reach),
    findStandstills(services, actor, reach),
  ]);
  const firstPosts = await readPosts(
    services.db,
    needs.flatMap(({ firstPostId }) => firstPostId ?? []),
  );

  const current = all.filter(({ id }) => id === actor.workspace.id);
  const others = query.workspaces === 'all' ? all.filter(({ id }) => id !== actor.workspace.id) : [];
  const items = [...current, ...others].flatMap(({ id, label, timeZone }): NeedItem[] => {
    const where = { workspaceId: id, workspace: label };
    const isHere = ({ workspaceId }: { workspaceId: string }) => workspaceId === id;
    return [
      ...needs.filter(isHere).map((need) => ({
        ...where,
        ...describeNeed(need),
        kind: need.kind,
        count: need.count,
        post: firstPosts.find((post) => post.id === need.firstPostId) ?? null,
      })),
      ...standstills.filter(isHere).map((standstill) => ({
        ...where,
        ...describeStandstill(standstill, timeZone),
        kind: standstill.kind,
        count: 0,
        post: null,
      })),
    ];
  });
  return items.toSorted((a, b) => NEED_KINDS.indexOf(a.kind) - NEED_KINDS.indexOf(b.kind));
}

async function readPosts(db: Db, ids: string[]) {
  const { id, workspaceId, coverId } = posts;
  const rows = await db
    .select({ id, workspaceId, coverId, text: sql<string>`left(${posts.text}, 90)` })
    .from(posts)
    .where(inArray(id, ids));
  return rows.map((post) => ({
    id: post.id,
    text: post.text,
    thumbnailUrl: post.coverId && mediaAddress(post.workspaceId, post.coverId, 'thumbnail'),
  }));
}
