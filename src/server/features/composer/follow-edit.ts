import type { Received } from '../../../contract/index.ts';
import { carryEdit, carryToPoster } from '../../../domain/facts/carry-edit.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { getMedia, resolveMedia, toMediaItem } from '../media/media.ts';
import { redrawChanged } from '../posters/redraw.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';

type Route = 'POST /api/posts/follow-edit';

/** Gives an unsaved post's other texts and its posters with the figures that an edit of one text changed. */
export async function followTypedEdit(
  services: Services,
  workspace: Workspace,
  { before, after, texts, mediaIds }: Received<Route, 'body'>,
): Promise<Received<Route, 'output'>> {
  const { db, clock } = services;
  const day = dateIn(clock(), workspace.timeZone);
  const files = await resolveMedia(db, workspace.id, mediaIds);
  const redrawn = await redrawChanged(
    services,
    workspace.id,
    files.map(({ id }) => id),
    (words) => carryToPoster(before, after, words, day),
  );
  const posters = [];
  for (const [replaces, id] of redrawn)
    posters.push({ replaces, poster: toMediaItem(await getMedia(db, workspace.id, id)) });
  return { texts: texts.map((text) => carryEdit(before, after, text, day)), posters };
}
