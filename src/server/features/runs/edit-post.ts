import { and, eq, inArray } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { RunPost } from '../../../contract/runs.ts';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import { parseTime } from '../../../domain/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, conflict, notFound } from '../../infra/errors.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { channels } from '../channels/tables.ts';
import { resolveMedia } from '../media/media.ts';
import { inTransaction, type Services } from '../services.ts';
import { generatedPosts, type Run, type Slot } from './tables.ts';
import { isSaved, isUnsaved } from './filters.ts';
import { inRun, loadFiles, onNetwork, touchRun } from './rows.ts';
import { toRunPosts } from './views.ts';

/** A written post that can still be changed, with its run. In a transaction, both stay as they are read. */
export async function openPost(services: Services, workspaceId: string, id: string) {
  const { db } = services;
  const which = and(eq(generatedPosts.workspaceId, workspaceId), eq(generatedPosts.id, id));
  const [found] = await db
    .select({ runId: generatedPosts.runId })
    .from(generatedPosts)
    .where(and(which, inArray(generatedPosts.state, ['written', 'dropped'])));
  if (!found) throw notFound('That post');
  const run = await touchRun(services, workspaceId, found.runId);
  if ((await db.$count(generatedPosts, and(which, isSaved))) > 0)
    throw conflict('already_saved', 'That post is already saved. Change it in the Scheduler.');
  return { run, slot: onlyRow(await db.select().from(generatedPosts).where(which)) };
}

export async function storeChanges(db: Db, run: Run, slot: Slot, changes: Partial<Slot>): Promise<RunPost> {
  const { text, options, mediaIds } = { ...slot, ...changes };
  const media = (await loadFiles(db, run.workspaceId, mediaIds))(mediaIds);
  const incomplete = missingFrom(slot.network, { text, media, options }).length > 0;
  const changed = await db
    .update(generatedPosts)
    .set({ ...changes, incomplete, problem: null })
    .where(eq(generatedPosts.id, slot.id))
    .returning();
  return onlyRow(await toRunPosts(db, run, changed));
}

/** Keeps work in progress, so the network's rules wait until the post is saved. */
export function editRunPost(
  outer: Services,
  workspace: Workspace,
  id: string,
  edit: Received<'PUT /api/generated-posts/:id', 'body'>,
): Promise<RunPost> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { run, slot } = await openPost(services, workspace.id, id);
    const { text = slot.text, options = slot.options, dropped = slot.state === 'dropped' } = edit;
    const scheduledAt = edit.scheduledTime
      ? parseTime(edit.scheduledTime, workspace.timeZone)
      : slot.scheduledAt;
    if (!scheduledAt)
      throw badInput('bad_time', 'That is not a date and time. Write it like 2027-01-05T14:55.');
    const files = edit.media && (await resolveMedia(db, workspace.id, edit.media));
    if (edit.channelIds) await checkChannels(db, slot, edit.channelIds);

    return storeChanges(db, run, slot, {
      text,
      edited: slot.edited || text !== slot.text,
      flags: edit.checked ? [] : slot.flags.filter((flag) => text.includes(flag.text)),
      state: dropped ? 'dropped' : 'written',
      mediaIds: files?.map((file) => file.id) ?? slot.mediaIds,
      ownMedia: slot.ownMedia || files !== undefined,
      channelIds: edit.channelIds ?? slot.channelIds,
      options,
      scheduledAt,
    });
  });
}

async function checkChannels(db: Db, { workspaceId, network }: Slot, ids: string[]): Promise<void> {
  const ours = and(
    eq(channels.workspaceId, workspaceId),
    eq(channels.network, network),
    inArray(channels.id, ids),
  );
  if ((await db.$count(channels, ours)) < new Set(ids).size) throw notFound('A chosen account');
}

/** Gives the number of posts that took the settings. */
export function shareSettings(outer: Services, workspaceId: string, id: string): Promise<number> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const { slot } = await openPost(services, workspaceId, id);
    const { network, channelIds } = slot;
    // These belong to one post's own words or media.
    const { title: _title, thread: _thread, format: _format, aiMedia: _aiMedia, ...shared } = slot.options;
    const others = await db
      .select()
      .from(generatedPosts)
      .where(and(inRun(slot.runId), onNetwork(network), isUnsaved));
    const filesOf = await loadFiles(
      db,
      workspaceId,
      others.flatMap(({ mediaIds }) => mediaIds),
    );
    for (const other of others) {
      const options = { ...other.options, ...shared };
      const incomplete =
        missingFrom(network, { text: other.text, media: filesOf(other.mediaIds), options }).length > 0;
      await db
        .update(generatedPosts)
        .set({ options, channelIds, incomplete })
        .where(eq(generatedPosts.id, other.id));
    }
    return others.length;
  });
}
