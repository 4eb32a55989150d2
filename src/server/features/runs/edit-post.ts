import { and, eq, inArray, not, type SQL } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { readStatedDays } from '../../../domain/facts/stated-days.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { dateIn, parseTime } from '../../../domain/time/wall-clock.ts';
import { badInput, conflict, notFound } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireChannels } from '../channels/channels.ts';
import { requireCover } from '../media/cover.ts';
import { resolveMedia } from '../media/media.ts';
import { inTransaction, type Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { isSaved, isUnsaved } from './filters.ts';
import { followEdit } from './follow-edit.ts';
import { ownRunOf } from './own-run.ts';
import { viewIdea, viewWording } from './post-views.ts';
import { ideasWith, inRun, onNetwork, topicsOfIdea, touchRun } from './rows.ts';
import { currentFlags, storeWording } from './store-draft.ts';
import { generatedPosts, ideas } from './tables.ts';

export const oneWording = (id: string) => eq(generatedPosts.id, id);
export const allWordings = (ideaId: string) => eq(generatedPosts.ideaId, ideaId);

/**
 * Loads an idea, its run, and those of these wordings that can still be changed. Inside a transaction, the
 * run is locked.
 */
export async function openIdea(services: Services, workspaceId: string, which: SQL) {
  const { db } = services;
  const written = and(
    eq(generatedPosts.workspaceId, workspaceId),
    which,
    inArray(generatedPosts.state, ['written', 'dropped']),
  );
  const [found] = await db.select({ runId: generatedPosts.runId }).from(generatedPosts).where(written);
  if (!found) throw notFound('That post');
  const run = await touchRun(services, workspaceId, found.runId);
  const [idea] = await ideasWith(db, and(written, not(isSaved)));
  if (!idea) throw conflict('already_saved', 'That post is already saved. Change it in the Scheduler.');
  return { run, idea };
}

export async function editIdea(
  services: Services,
  actor: Actor,
  id: string,
  edit: Received<'PUT /api/ideas/:id', 'body'>,
) {
  const run = await ownRunOf(services.db, actor, ideas, id);
  await editWordings(services, actor.workspace, allWordings(id), edit);
  return viewIdea(services.db, run, id);
}

export async function editWording(
  services: Services,
  actor: Actor,
  id: string,
  edit: Received<'PUT /api/generated-posts/:id', 'body'>,
) {
  const run = await ownRunOf(services.db, actor, generatedPosts, id);
  const hasFollowed = await editWordings(services, actor.workspace, oneWording(id), edit);
  const wording = await viewWording(services.db, run, id);
  return { ...wording, idea: hasFollowed ? await viewIdea(services.db, run, wording.ideaId) : null };
}

/**
 * Stores an edit unchecked, because the network's rules apply only when the post is saved. Returns whether
 * the idea's other wordings or its poster changed too.
 */
async function editWordings(
  outer: Services,
  workspace: Workspace,
  which: SQL,
  edit: Partial<Received<'PUT /api/generated-posts/:id', 'body'>>,
): Promise<boolean> {
  const ideaId = await inTransaction(outer, async (services) => {
    const { db } = services;
    const { idea } = await openIdea(services, workspace.id, which);
    const time = edit.scheduledTime ? parseTime(edit.scheduledTime, workspace.timeZone) : undefined;
    if (edit.scheduledTime && !time)
      throw badInput('bad_time', 'That is not a date and time. Write it like 2027-01-05T14:55.');
    const files = edit.media && (await resolveMedia(db, workspace.id, edit.media));
    if (edit.options?.coverId) await requireCover(db, workspace.id, edit.options.coverId);

    const topics = await topicsOfIdea(db, idea);

    for (const wording of idea.wordings) {
      if (edit.channelIds) await requireChannels(db, workspace.id, edit.channelIds, wording.network);
      const { text = wording.text, options = wording.options, dropped = wording.state === 'dropped' } = edit;
      const usable = files?.filter(
        ({ kind }) => kind === 'video' || idea.wordings.length === 1 || RULES[wording.network].maxImages > 0,
      );
      // A new picture for the other networks must not take away this one's video.
      const keepsOwn = usable?.length === 0 && files?.length !== 0;
      const scheduledAt = time ?? wording.scheduledAt;
      const isEdited = text !== wording.text;
      const day = dateIn(scheduledAt, workspace.timeZone);
      // A "today" that is typed now, or that its author has checked, means the post's present day.
      const isDated = readStatedDays(wording.text, day, day).some(({ from }) => from !== null);
      const writtenFor = edit.checked || (isEdited && !isDated) ? day : wording.writtenFor;
      const isDoubted = time !== undefined || (isEdited && wording.flags.some((flag) => flag.text === ''));
      const flags = isDoubted
        ? currentFlags({ ...wording, text, scheduledAt, writtenFor }, idea, topics, workspace)
        : wording.flags;
      await storeWording(db, wording, {
        text,
        writtenFor,
        agreedText: isEdited ? (wording.agreedText ?? wording.text) : wording.agreedText,
        edited: wording.edited || isEdited,
        flags: edit.checked ? [] : flags.filter((flag) => text.includes(flag.text)),
        state: dropped ? 'dropped' : 'written',
        mediaIds: usable && !keepsOwn ? usable.map((file) => file.id) : wording.mediaIds,
        ownMedia: wording.ownMedia || files !== undefined,
        channelIds: edit.channelIds ?? wording.channelIds,
        options,
        scheduledAt,
      });
    }
    return idea.id;
  });
  return edit.text !== undefined && followEdit(outer, workspace, ideaId);
}

/** Gives the number of posts that took the settings. */
export async function shareSettings(outer: Services, actor: Actor, id: string): Promise<number> {
  const { workspaceId } = await ownRunOf(outer.db, actor, generatedPosts, id);
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const [{ runId, network, channelIds, options }] = (await openIdea(services, workspaceId, oneWording(id)))
      .idea.wordings;
    // These options are specific to one post's text or media, so they are not shared.
    const {
      title: _title,
      thread: _thread,
      format: _format,
      aiMedia: _aiMedia,
      orderLink: _orderLink,
      peopleTags: _peopleTags,
      coverId: _coverId,
      coverAtMs: _coverAtMs,
      ...shared
    } = options;
    const others = await db
      .select()
      .from(generatedPosts)
      .where(and(inRun(runId), onNetwork(network), isUnsaved));
    for (const other of others)
      await storeWording(db, other, { options: { ...other.options, ...shared }, channelIds });
    return others.length;
  });
}
