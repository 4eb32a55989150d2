import type { PostView } from '../../../contract/posts.ts';
import { listNames } from '../../../domain/networks/network.ts';
import { HOLD_REASONS, holdReasons } from '../../../domain/posts/delivery.ts';
import type { Actor } from '../access/actor.ts';
import { done } from '../handlers.ts';
import type { Services } from '../services.ts';
import { redrawPostersOf } from './facts/redraw-posters.ts';
import { getPostView } from './post-views.ts';

/** The answer to a change of a post: what became of it, in words, and the post as it is now. */
export async function answerChange(
  services: Services,
  actor: Actor,
  postId: string,
  describe: (post: PostView, now: Date) => string,
) {
  const post = await freshPostView(services, actor, postId);
  const cautions = new Set(post.deliveries.flatMap(({ editable, warning }) => (editable && warning) || []));
  return { ...done([describe(post, services.clock()), ...cautions].join(' ')), post };
}

/** Redraws its posters first, since an edit may begin from it. A poster that fails keeps the post back until it is redrawn. */
export async function freshPostView(services: Services, { workspace }: Actor, postId: string) {
  await redrawPostersOf(services, workspace.id, postId).catch((error: unknown) =>
    services.log.error({ err: error }, 'A poster could not be redrawn'),
  );
  return getPostView(services.db, workspace.id, postId);
}

export function describeScheduled(post: PostView, now: Date): string {
  const timed = new Date(post.scheduledTime) > now ? 'Post scheduled.' : 'Posting it now.';
  const isDraft = post.deliveries.some(({ state }) => state === 'draft');
  return whyDraft(post) ?? whyHeld(post) ?? (isDraft ? 'Draft saved.' : timed);
}

export const describeEdited = (post: PostView) =>
  whyDraft(post) ?? whyStale(post) ?? whyUnapproved(post) ?? 'Changes saved.';

export function describeCancelled({ deliveries }: PostView): string {
  const live = deliveries.flatMap(({ state, network }) => (state === 'published' ? network : []));
  return live.length === 0
    ? 'Post cancelled.'
    : `What was still to go out is cancelled. It stays published on ${listNames(live)}.`;
}

function whyDraft({ deliveries, platforms }: PostView): string | undefined {
  const draft = deliveries.find(({ state }) => state === 'draft');
  const reasons = [
    draft?.channelId === null && `Connect ${platforms.join(', ')} to schedule it.`,
    draft?.problem,
  ].filter(Boolean);
  return reasons.length > 0 ? `Kept as a draft. ${reasons.join(' ')}` : undefined;
}

function whyUnapproved({ deliveries }: PostView): string | undefined {
  const waits = deliveries.some(({ holds }) => holds.includes('approval'));
  return waits ? `Changes saved. ${HOLD_REASONS.approval}` : undefined;
}

const whyStale = (post: PostView) =>
  post.deliveries.some(({ holds }) => holds.includes('stale')) ? whyHeld(post) : undefined;

export function whyHeld({ deliveries }: PostView): string | undefined {
  const reasons = [...new Set(deliveries.flatMap(holdReasons))];
  return reasons.length > 0 ? `Saved, but held. ${reasons.join(' ')}` : undefined;
}
