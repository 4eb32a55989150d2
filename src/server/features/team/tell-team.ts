import { inArray } from 'drizzle-orm';
import { countOf } from '../../../domain/text/words.ts';
import type { Db } from '../../infra/db/database.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { lockWorkspacesOf } from '../workspaces/lock-workspace.ts';
import { memberships } from '../workspaces/tables.ts';
import { lastOpened, ownedWorkspaces } from '../workspaces/workspaces.ts';

interface News {
  title: string;
  body: string;
}

export function tellMember(
  services: Services,
  workspaceId: string,
  userId: string,
  news: News,
): Promise<void> {
  const to = (member: { userId: string }) => member.userId === userId;
  return notifyWorkspace(services, workspaceId, { ...news, topic: 'team', link: '/team', to });
}

/** Locks the owner's workspaces and all their teammates' too, because a removed member is told in one of those. */
export async function lockTeamsOf(db: Db, ownerId: string): Promise<void> {
  const people = await db
    .selectDistinct({ id: memberships.userId })
    .from(memberships)
    .where(inArray(memberships.workspaceId, ownedWorkspaces(db, ownerId)));
  await lockWorkspacesOf(db, ownerId, ...people.map(({ id }) => id));
}

/** Call it after their membership is deleted. The notice goes to the workspace that their browser opens next. */
export async function tellFormerMember(services: Services, userId: string, news: News): Promise<void> {
  const next = await lastOpened(services.db, userId);
  const to = (member: { userId: string }) => member.userId === userId;
  if (next) await notifyWorkspace(services, next, { ...news, topic: 'team', link: '/workspaces', to });
}

/** A sentence to add, with its leading space, or nothing. */
export const sayLinksEnded = (reviewers: string[]) =>
  reviewers.length === 0
    ? ''
    : ` That ended ${countOf(reviewers.length, 'review link')}, made for ${[...new Set(reviewers)].join(', ')}. Their posts still wait, and need a new link from Approvals.`;
