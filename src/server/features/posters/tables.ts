import { index, jsonb, pgTable, uuid } from 'drizzle-orm/pg-core';
import type { PosterDesign } from '../../../domain/posters/design.ts';
import { parentId } from '../../infra/db/columns.ts';
import { media } from '../media/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

/** How each poster was made, so that it can be changed. */
export const posterDesigns = pgTable(
  'poster_designs',
  {
    mediaId: parentId(() => media.id).primaryKey(),
    workspaceId: workspaceId(),
    design: jsonb().$type<PosterDesign>().notNull(),
    photoId: uuid().references(() => media.id, { onDelete: 'set null' }),
  },
  (table) => [
    index('poster_designs_workspace').on(table.workspaceId),
    index('poster_designs_photo').on(table.photoId),
  ],
);
