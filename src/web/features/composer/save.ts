import type { MediaItem } from '../../../contract/media.ts';
import type { PostView } from '../../../contract/posts.ts';
import { SECOND } from '../../../domain/time.ts';
import { api, isRefusal, noAnswer, type Input } from '../../api/client.ts';
import { tabWorkspace } from '../../api/workspace.ts';
import { addWaiting } from '../offline/outbox.ts';
import type { Draft } from './draft.ts';
import type { Outgoing } from './outgoing.ts';

const PATIENCE = 30 * SECOND;

type Content = Omit<Input<'PUT /api/posts/:id'>['body'], 'version'> &
  Pick<Input<'POST /api/save-post'>['body'], 'platform'>;

/** All that a save needs. Plain data, and safe to send any number of times. */
export interface Submission extends Pick<Draft, 'key' | 'unanswered'> {
  content: Content;
  edits?: { id: string; version: number };
  workspace: string | undefined;
  /** With no signal the next free slot is not known, so it is looked up on sending. */
  atNextSlot?: boolean | undefined;
}

type Call = Pick<Submission, 'workspace'> & { signal: AbortSignal };

export interface Saved {
  message: string;
  post: PostView;
}

// Not randomUUID, which a phone on plain HTTP does not have.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Whether a save that failed so may have been made all the same, as behind a proxy that timed out. */
export const mayHaveArrived = (error: unknown) => !isRefusal(error);

export function toSubmission(
  draft: Draft,
  outgoing: Outgoing[],
  { atNextSlot, ...when }: Pick<Content, 'scheduledTime' | 'draft'> & Pick<Submission, 'atNextSlot'>,
  postId?: string,
): Submission {
  const { key, unanswered, version, needsApproval, productIds } = draft;
  const edits = postId && version !== null ? { id: postId, version } : undefined;
  const content = { ...contentOf(draft, outgoing), ...when, needsApproval, productIds };
  return {
    key: key || newKey(),
    unanswered,
    edits,
    content,
    atNextSlot,
    workspace: tabWorkspace() ?? undefined,
  };
}

/** Leaves a save that got no answer in the outbox. False if there is no room for it. */
export function leaveWaiting(
  submission: Submission,
  draft: Draft,
  userId: string,
  hasLeft: boolean,
): boolean {
  const unanswered = submission.unanswered ?? (hasLeft ? 'same' : null);
  // By the time it is sent, the slot that was shown may be taken or past.
  const atNextSlot = draft.timing === 'slot' && !submission.content.draft;
  return addWaiting({
    id: newKey(),
    userId,
    savedAt: Date.now(),
    submission: { ...submission, unanswered, atNextSlot },
    draft,
  });
}

export async function submit(submission: Submission): Promise<Saved> {
  const signal = AbortSignal.timeout(PATIENCE);
  const { edits, workspace } = submission;
  const call = { workspace, signal };
  try {
    const timed = submission.atNextSlot ? await withNextSlot(submission, call) : submission;
    return await (edits ? saveEdit(timed, edits, call) : saveNew(timed, call));
  } catch (error) {
    throw signal.aborted ? noAnswer() : error;
  }
}

async function withNextSlot(submission: Submission, call: Call): Promise<Submission> {
  const query = { channelIds: submission.content.channelIds?.join() };
  const { scheduledTime } = await api('GET /api/slots/next', { query, ...call });
  return { ...submission, content: { ...submission.content, scheduledTime } };
}

async function saveNew({ content, key, unanswered }: Submission, call: Call): Promise<Saved> {
  const create = (idempotencyKey: string) =>
    api('POST /api/save-post', { body: { ...content, idempotencyKey }, ...call });
  const saved = await create(key);
  if (!saved.repeated || unanswered === 'same') return saved;
  const { id, version } = saved.post;
  // The save whose answer was lost did arrive, so what was changed since is an edit of it.
  if (unanswered === 'changed')
    return api('PUT /api/posts/:id', { params: { id }, body: { ...content, version }, ...call });
  // Another tab saved this draft. If this one has made something else of it, that is a post of its own.
  return holds(saved.post, content)
    ? { ...saved, message: 'This post was already saved.' }
    : create(`${key}-${digest(content)}`);
}

async function saveEdit(
  { content, unanswered }: Submission,
  { id, version }: NonNullable<Submission['edits']>,
  call: Call,
): Promise<Saved> {
  const params = { id };
  if (unanswered === 'same') {
    const post = await api('GET /api/posts/:id', { params, ...call });
    if (post.version === version + 1 && holds(post, content)) return { message: 'Changes saved.', post };
  }
  return api('PUT /api/posts/:id', { params, body: { ...content, version }, ...call });
}

function contentOf(draft: Draft, outgoing: Outgoing[]): Content {
  const [first] = outgoing;
  if (first && !first.account.channelId)
    return {
      platform: first.account.network,
      text: first.text,
      media: idsOf(first.media),
      options: first.options,
    };

  // Lists show the shared text, so it must be one that goes somewhere.
  const text = outgoing.some(({ own }) => own.text === null) ? draft.text : (first?.own.text ?? '');
  const variants = outgoing.map(({ account, own, options, text: sent }) => ({
    channelId: account.key,
    text: sent === text ? undefined : sent,
    media: own.media ? idsOf(own.media) : undefined,
    options,
  }));
  return {
    text,
    media: idsOf(draft.media),
    channelIds: variants.map(({ channelId }) => channelId),
    variants,
  };
}

/** Whether the post sends these words and files to these accounts, and waits on no other. */
function holds(post: PostView, { text, media, variants }: Content): boolean {
  if (!variants) return post.postText === text;
  const isChosen = (channelId: string | null) => variants.some((one) => one.channelId === channelId);
  if (post.deliveries.some(({ editable, channelId }) => editable && !isChosen(channelId))) return false;
  return variants.every((variant) =>
    post.deliveries.some(
      (delivery) =>
        delivery.channelId === variant.channelId &&
        (delivery.text ?? post.postText) === (variant.text ?? text) &&
        String(idsOf(delivery.media ?? post.media)) === String(variant.media ?? media),
    ),
  );
}

/** The same for the same content at any time, so that the second post too is made only once. */
function digest(content: Content): number {
  let sum = 0;
  for (const character of JSON.stringify({ ...content, scheduledTime: undefined }))
    sum = (Math.imul(sum, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return sum;
}

const idsOf = (items: MediaItem[]) => items.map(({ id }) => id);
