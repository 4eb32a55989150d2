import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { MEMBER_ROLES, roleAllows } from '../../../domain/team/roles.ts';
import { memberships } from './tables.ts';

type LinkTable = Record<'workspaceId' | 'madeBy' | 'expiresAt', AnyPgColumn>;

const MAKERS = MEMBER_ROLES.filter((role) => roleAllows(role, 'editor'));

/** Whether a client's link still works. Its maker holds it too, so it must not outlast their own right to make it. */
export const linkWorks = (links: LinkTable, now: Date) =>
  and(
    gt(links.expiresAt, now),
    sql`exists (select from ${memberships} where ${and(
      eq(memberships.workspaceId, links.workspaceId),
      eq(memberships.userId, links.madeBy),
      inArray(memberships.role, MAKERS),
    )})`,
  );
