import { and, eq } from 'drizzle-orm';
import { AppError, badInput } from '../../infra/errors.ts';
import { hashToken } from '../../infra/tokens.ts';
import type { Actor } from '../access/actor.ts';
import { downloadMedia } from '../media/download-media.ts';
import { describeMedia } from '../media/gallery.ts';
import type { Services } from '../services.ts';
import type { PlannedPost } from './planned-post.ts';
import { importLinks } from './tables.ts';

export interface Turn {
  importId: string;
  actor: Actor;
  /** The worker is stopping, or the import has been undone. */
  stop: AbortSignal;
}

/** The gallery's ids of a row's files, after adding those that are links. */
export async function fetchFiles(services: Services, turn: Turn, { files }: PlannedPost): Promise<string[]> {
  const media: string[] = [];
  for (const file of files)
    media.push('link' in file ? await fetchOnce(services, turn, file.link, file.altText) : file.mediaId);
  return media;
}

async function fetchOnce(services: Services, turn: Turn, link: string, altText: string): Promise<string> {
  const { db } = services;
  const { importId, stop } = turn;
  const { workspace } = turn.actor;
  const linkHash = hashToken(link);
  const [known] = await db
    .select()
    .from(importLinks)
    .where(and(eq(importLinks.importId, importId), eq(importLinks.linkHash, linkHash)));
  if (known?.mediaId) return known.mediaId;
  if (known?.problem) throw badInput('bad_link', known.problem);

  const record = (outcome: { mediaId: string } | { problem: string }) =>
    db
      .insert(importLinks)
      .values({ importId, linkHash, ...outcome })
      .onConflictDoNothing();
  try {
    const { id } = await downloadMedia(services, workspace.id, link, stop);
    if (altText) await describeMedia(db, workspace.id, id, { altText });
    await record({ mediaId: id });
    return id;
  } catch (error) {
    if (error instanceof AppError) await record({ problem: error.message });
    throw error;
  }
}
