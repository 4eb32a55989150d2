import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { requireScope } from '../access/authorize.ts';
import { inTransaction, type Services } from '../services.ts';
import { recordApprovalAsked } from './approval-events.ts';
import { beginPostChange } from './approval-state.ts';
import { attach, loadAttachments, type Attachments } from './attachments.ts';
import { asVariant, filesOf, readContent, type Content, type Target } from './content.ts';
import { drafted, replaceDeliveries, scheduled } from './deliveries/schedule.ts';
import { copiesOfLocked, recordEdit } from './facts/record-post.ts';
import {
  alreadySent,
  editedElsewhere,
  hasUnsentParts,
  isEditable,
  lockPost,
  type LockedPost,
} from './lock-post.ts';
import { readPostTime } from './post-time.ts';
import { targetsAmong } from './save-post.ts';
import { postMedia, posts, type Delivery } from './tables.ts';

type Edit = Received<'PUT /api/posts/:id', 'body'>;
type EditTarget = Target & { before: Delivery | undefined };

/** Replaces what a post is still to send. Once some of it is out, the post keeps that content and the edit becomes variants. */
export function editPost(outer: Services, actor: Actor, postId: string, edit: Edit): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    const { workspace } = actor;
    const locked = await lockPost(services, workspace.id, postId);
    const { post, all } = locked;
    const open = editableOf(locked, edit.version);
    const {
      shared: given,
      contents,
      missing,
    } = await readContent(services, workspace.id, edit, chooseTargets(locked, open, edit));
    const newTime = edit.scheduledTime
      ? readPostTime(edit.scheduledTime, workspace.timeZone, clock())
      : undefined;

    const attachments = await loadAttachments(db, [postId]);
    const earlier = await copiesOfLocked(services, locked);
    const conditions = await beginPostChange(services, actor, locked, {
      kind: 'edited',
      isNewContent: !contents.every((content) => isUnchanged(content, locked, attachments)),
      needsApproval: edit.needsApproval,
    });

    const isPartlyOut = open.length < all.length;
    const sent = isPartlyOut && attachments.ofPost(postId);
    const shared = sent ? { text: post.text, media: sent.media } : given;
    const holds = open.flatMap((delivery) => delivery.holds);
    const isWaiting = open.some(({ state }) => state === 'scheduled');
    const asked = edit.draft ? 'draft' : newTime && 'scheduled';

    if (asked === 'scheduled') requireScope(actor, 'publish', 'Scheduling a post');
    const rows = contents.map((content) => {
      const { network, channel, before } = content;
      const id = before?.id ?? randomUUID();
      const { columns, files } = asVariant(id, content, shared);
      const time = newTime ?? before?.scheduledAt ?? post.scheduledAt;
      const state = asked ?? before?.state ?? (isWaiting ? 'scheduled' : 'draft');
      const timing =
        state === 'failed' || state === 'cancelled'
          ? {}
          : state === 'scheduled' && channel && !missing
            ? { attempts: 0, ...scheduled(conditions, channel, time, before?.holds ?? holds) }
            : { holds: before?.holds ?? holds, ...drafted(channel, time, missing) };
      const start = before ?? { workspaceId: workspace.id, postId, network, ...drafted(channel, time, null) };
      // What was uploaded for the old content must not go out with the new.
      const row = { ...start, ...columns, ...timing, progress: {} };
      // A list that has lost a file cannot be shared, even if what is left of it matches.
      return sent && sent.hasLostMedia
        ? { row: { ...row, hasOwnMedia: true }, files: filesOf(id, content.media) }
        : { row, files };
    });

    const openIds = open.map(({ id }) => id);
    await db
      .delete(postMedia)
      .where(
        and(
          eq(postMedia.postId, postId),
          or(inArray(postMedia.deliveryId, openIds), sent ? undefined : isNull(postMedia.deliveryId)),
        ),
      );
    await replaceDeliveries(
      services,
      openIds,
      rows.map(({ row }) => row),
    );
    await attach(db, postId, [
      ...(sent ? [] : filesOf(null, shared.media)),
      ...rows.flatMap(({ files }) => files),
    ]);
    await db
      .update(posts)
      .set({ text: shared.text, scheduledAt: newTime, version: post.version + 1 })
      .where(eq(posts.id, postId));
    await recordEdit(services, workspace, locked, earlier, edit.productIds);
    await recordApprovalAsked(services, actor, [postId]);
  });
}

/** Whether the post was already to send exactly this to this account. */
function isUnchanged(content: EditTarget & Content, { post }: LockedPost, attachments: Attachments): boolean {
  const { before } = content;
  if (!before) return false;
  const { media, hasLostMedia } = attachments.ofDelivery(before);
  const essence = ({ text, media: files, options }: Content) => ({
    text,
    files: files.map(({ id }) => id),
    options: Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
  });
  const earlier = { text: before.ownText ?? post.text, media, options: before.options };
  return !hasLostMedia && isDeepStrictEqual(essence(content), essence(earlier));
}

function editableOf({ post, all }: LockedPost, version: number): Delivery[] {
  const open = all.filter(isEditable);
  if (all.some(({ state }) => state === 'sending' || state === 'processing')) throw alreadySent();
  if (open.length === 0 && all.some(hasUnsentParts))
    throw conflict(
      'already_sent',
      'Part of this thread is on the network. In the Scheduler, "Mend the rest" changes the other parts.',
    );
  if (open.length === 0)
    throw conflict(
      'already_sent',
      'This post is on the network, or may be in part, so it can no longer be edited.',
    );
  if (version !== post.version) throw editedElsewhere();
  return open;
}

/** Each target with the delivery that it continues, which a draft without an account cannot be found by later. */
function chooseTargets({ conditions, all }: LockedPost, open: Delivery[], edit: Edit): EditTarget[] {
  const { channelIds, variants = [] } = edit;
  if (!channelIds)
    return open.map((before) => ({
      network: before.network,
      channel: conditions.all.find(({ id }) => id === before.channelId),
      before,
    }));
  const networks = new Set(variants.flatMap((variant) => ('network' in variant ? variant.network : [])));
  if (channelIds.length + networks.size === 0)
    throw badInput('no_account', 'Choose at least one account, or cancel the post.');
  const gone = all.find((delivery) => !isEditable(delivery) && channelIds.includes(delivery.channelId ?? ''));
  if (gone)
    throw conflict(
      'already_sent',
      'This post has already gone to one of the chosen accounts. Open it again to edit the rest.',
    );
  const allowed = conditions.all.filter(
    ({ id, status }) => status !== 'disconnected' || open.some(({ channelId }) => channelId === id),
  );
  const onAccounts = targetsAmong(allowed, channelIds).map((target) => ({
    ...target,
    before: open.find(({ channelId }) => channelId === target.channel.id),
  }));
  const withoutAccount = [...networks].flatMap((network) => {
    const drafts = open.filter((delivery) => delivery.network === network && delivery.channelId === null);
    return (drafts.length > 0 ? drafts : [undefined]).map((before) => ({
      network,
      channel: undefined,
      before,
    }));
  });
  return [...onAccounts, ...withoutAccount];
}
