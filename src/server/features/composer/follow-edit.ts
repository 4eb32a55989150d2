import type { Received } from '../../../contract/index.ts';
import { carryEdit, carryToPoster } from '../../../domain/facts/carry-edit.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { idsOf } from '../../infra/db/rows.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { getMedia, resolveMedia, toMediaItem } from '../media/media.ts';
import { redrawChanged } from '../posters/redraw.ts';
import type { Services } from '../services.ts';

const EDITS: RateLimit = { name: 'follow-edit', what: 'posters', max: 600, windowMs: HOUR };

type Route = 'POST /api/posts/follow-edit';

/** Gives an unsaved post's other texts and its posters with the figures that an edit of one text changed. */
export async function followTypedEdit(
  services: Services,
  actor: Actor,
  { before, after, texts, mediaIds }: Received<Route, 'body'>,
): Promise<Received<Route, 'output'>> {
  await limitRate(services, actor, EDITS);
  const { db, clock } = services;
  const { workspace } = actor;
  const day = dateIn(clock(), workspace.timeZone);
  const files = await resolveMedia(db, workspace.id, mediaIds);
  const redrawn = await redrawChanged(services, workspace.id, idsOf(files), (words) =>
    carryToPoster(before, after, words, day),
  );
  const posters = [];
  for (const [replaces, id] of redrawn)
    posters.push({ replaces, poster: toMediaItem(await getMedia(db, workspace.id, id)) });
  return { texts: texts.map((text) => carryEdit(before, after, text, day)), posters };
}
