import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { passageOfPoster } from '../../../domain/posters/design.ts';
import { conflict } from '../../infra/errors.ts';
import { posterRedrawer } from '../posters/redraw.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { avoidSameText } from './avoid-same-text.ts';
import { bringUpToDate, type UpToDate } from './bring-up-to-date.ts';
import type { Part, Source } from './source.ts';
import { needsNewWording, wordAfresh } from './word-afresh.ts';

export type DrawnPart = Part & { mediaIds: string[] };

export interface Prepared extends Omit<UpToDate, 'parts'> {
  parts: DrawnPart[];
  /** Those whose network refuses a repeat, and for which no new wording was found. */
  unworded: DrawnPart[];
}

export const NO_WORDING = 'no_wording';

/** Does all that is slow before a showing is saved: a model's rewording, and the drawing of posters. */
export async function prepareShowing(
  services: Services,
  workspace: Workspace,
  source: Source,
  time: Date,
  current: UpToDate,
): Promise<Prepared> {
  const redraw = posterRedrawer(services);
  const prepared: Prepared = { ...current, parts: [], unworded: [] };
  const taken: string[] = [];
  for (const part of current.parts) {
    const copy = needsNewWording(part)
      ? await wordAfresh(services, workspace, source, part, time, taken)
      : await avoidSameText(services.db, part, time);
    if (copy && needsNewWording(part)) taken.push(copy.text);
    const mediaIds: string[] = [];
    for (const { media, poster } of part.copy.files) {
      const isOld = poster && passageOfPoster(poster.words) !== passageOfPoster(poster.drawn);
      if (media) mediaIds.push(isOld ? await redraw(workspace.id, media.id, poster.words) : media.id);
    }
    (copy ? prepared.parts : prepared.unworded).push({ ...part, copy: copy ?? part.copy, mediaIds });
  }
  return prepared;
}

/** For a showing that nobody asked for just now. It is refused unless it can go out unread, and `note` names what it lacks. */
export async function prepareUnattended(
  services: Services,
  workspace: Workspace,
  source: Source,
  time: Date,
  how: { recurs: boolean },
): Promise<{ parts: DrawnPart[]; note: string | null }> {
  const current = await bringUpToDate(services, workspace, source, time, how);
  if (current.doubts.length > 0)
    throw conflict(
      'needs_reading',
      `${current.doubts.join(' ')} Post it again to see it mended, and repeat that post.`,
    );
  const { parts, unworded } = await prepareShowing(services, workspace, source, time, current);
  const lacking = unworded.slice(0, 1).map(whyUnworded);
  if (parts.length === 0) throw conflict(NO_WORDING, lacking.join(' '));
  return { parts, note: [...source.leftOut, ...lacking].join(' ') || null };
}

export const whyUnworded = ({ channel }: Part): string =>
  `${NETWORK_NAMES[channel.network].short} refuses repeats, and no new wording was found for it.`;
