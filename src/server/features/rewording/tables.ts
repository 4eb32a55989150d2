import { index, jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { Facts, Stated } from '../../../domain/facts/stated.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import type { PosterWords } from '../../../domain/posters/design.ts';
import type { Approval } from '../../../domain/posts/approval.ts';
import { instant, primaryId } from '../../infra/db/columns.ts';
import { workspaceId } from '../workspaces/tables.ts';

export interface KeptCopy {
  text: string;
  options: PostOptions;
  files: { mediaId: string | null; words: PosterWords | null }[];
  stated: Stated | null;
}

/** A post as it was before a change. */
export interface KeptPost {
  id: string;
  scheduledAt: string;
  approval: Approval | null;
  shared: KeptCopy;
  copies: KeptCopy[];
  /** Of what the change made it say, by which a later edit is noticed. */
  digest: string;
}

/** The products and contacts in which two states of the facts differ. */
export interface ChangedFacts {
  products: Facts['products'];
  contacts: Partial<Facts['contacts']>;
}

/** What is needed to undo a change of many posts. A row is kept for a day. */
export const factChanges = pgTable(
  'fact_changes',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    before: jsonb().$type<ChangedFacts>().notNull(),
    after: jsonb().$type<ChangedFacts>().notNull(),
    posts: jsonb().$type<KeptPost[]>().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('fact_changes_workspace').on(table.workspaceId)],
);
