import type { PostView } from '../../../contract/posts.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { api, ApiError, isRefusal, noAnswer } from '../../api/client.ts';
import { newKey } from '../../api/new-key.ts';
import { tabWorkspace } from '../../api/workspace.ts';
import { matchesContent, idsOf, isOwnSave, wouldUndo } from './compare.ts';
import type { Content, Draft } from './draft.ts';
import type { Outgoing } from './outgoing.ts';

const MAX_WAIT = 30 * SECOND;

/** All that a save needs. Plain data, and safe to send any number of times. */
export interface Submission extends Pick<Draft, 'key' | 'unanswered'> {
  content: Content;
  edits?: { id: string; version: number } & Pick<Draft, 'base' | 'tried'>;
  workspace: string | undefined;
  /** With no signal the next free slot is not known, so it is looked up on sending. */
  atNextSlot?: boolean | undefined;
}

type Call = Pick<Submission, 'workspace'> & { signal: AbortSignal };

export interface Saved {
  message: string;
  post: PostView;
}

/** Whether a save that failed so may have been made all the same, as behind a proxy that timed out. */
export const mayHaveArrived = (error: unknown) => !isRefusal(error);

export function toSubmission(
  draft: Draft,
  outgoing: Outgoing[],
  { atNextSlot, ...when }: Pick<Content, 'scheduledTime' | 'draft'> & Pick<Submission, 'atNextSlot'>,
  postId?: string,
): Submission {
  const { key, unanswered, version, base, tried, needsApproval, productIds } = draft;
  const edits = postId && version !== null ? { id: postId, version, base, tried } : undefined;
  const content = { ...contentOf(draft, outgoing, edits !== undefined), ...when, needsApproval, productIds };
  return {
    key: key || newKey(),
    unanswered,
    edits,
    content,
    atNextSlot,
    workspace: tabWorkspace() ?? undefined,
  };
}

/** The contents of every save of this edit that may have reached the server, this one included. */
export const triedWith = ({ edits, content }: Submission) => edits && [...(edits.tried ?? []), content];

export async function submit(submission: Submission): Promise<Saved> {
  const signal = AbortSignal.timeout(MAX_WAIT);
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
  const variants = content.variants?.filter((variant) => 'channelId' in variant);
  const create = (idempotencyKey: string) =>
    api('POST /api/save-post', { body: { ...content, variants, idempotencyKey }, ...call });
  const saved = await create(key);
  if (!saved.repeated || unanswered === 'same') return saved;
  const { id, version } = saved.post;
  // The save whose answer was lost did arrive, so what was changed since is an edit of it.
  if (unanswered === 'changed')
    return api('PUT /api/posts/:id', { params: { id }, body: { ...content, version }, ...call });
  // Another tab saved this draft. If this one has made something else of it, that is a post of its own.
  return matchesContent(saved.post, content)
    ? { ...saved, message: 'This post was already saved.' }
    : create(`${key}-${digest(content)}`);
}

async function saveEdit(
  { content, unanswered }: Submission,
  edits: NonNullable<Submission['edits']>,
  call: Call,
): Promise<Saved> {
  const params = { id: edits.id };
  const read = () => api('GET /api/posts/:id', { params, ...call });
  const put = (version: number) =>
    api('PUT /api/posts/:id', { params, body: { ...content, version }, ...call });
  if (unanswered === 'same') {
    const post = await read();
    // An earlier save can hold the same words, and differ in its time or settings.
    const isThere = !isOwnSave(post, edits) && isOwnSave(post, { ...edits, tried: [content] });
    if (isThere) return { message: 'Changes saved.', post };
  }
  return put(edits.version).catch(async (error: unknown) => {
    if (!(error instanceof ApiError && error.code === 'edited_elsewhere')) throw error;
    const post = await read();
    const isHarmless = isOwnSave(post, edits) || (edits.base && !wouldUndo(content, edits.base, post));
    if (!isHarmless) throw error;
    return put(post.version);
  });
}

function contentOf(draft: Draft, outgoing: Outgoing[], isEdit: boolean): Content {
  const [first] = outgoing;
  if (first && !first.account.channelId && !isEdit)
    return {
      platform: first.account.network,
      text: first.text,
      media: idsOf(first.media),
      options: first.options,
    };

  // Lists show the shared text, so it must be one that goes somewhere.
  const text = outgoing.some(({ own }) => own.text === null) ? draft.text : (first?.own.text ?? '');
  const variants = outgoing.map(({ account, own, options, text: sent }) => ({
    ...(account.channelId ? { channelId: account.channelId } : { network: account.network }),
    text: sent === text ? undefined : sent,
    media: own.media ? idsOf(own.media) : undefined,
    options,
  }));
  return {
    text,
    media: idsOf(draft.media),
    channelIds: outgoing.flatMap(({ account }) => account.channelId ?? []),
    variants,
  };
}

/** A hash of the content without its time, so that a retry of the second post gets the same key. */
function digest(content: Content): number {
  let sum = 0;
  for (const character of JSON.stringify({ ...content, scheduledTime: undefined }))
    sum = (Math.imul(sum, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return sum;
}
