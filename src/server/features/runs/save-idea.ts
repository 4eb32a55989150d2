import { groupBy } from '../../../domain/group-by.ts';
import type { Actor } from '../access/actor.ts';
import { listAllChannels, type Channel } from '../channels/channels.ts';
import { savePost } from '../posts/save-post.ts';
import type { Services } from '../services.ts';
import { originFor } from './origin.ts';
import { theseWordings, topicsOfIdea, type WordedIdea } from './rows.ts';
import { generatedPosts, type Run, type Wording } from './tables.ts';

/** The accounts that a wording goes to: the chosen ones that are still connected, or its network's first if none was chosen. */
export function accountsOf({ network, channelIds }: Wording, connected: Channel[]): string[] {
  const own = connected.filter((channel) => channel.network === network).map(({ id }) => id);
  return channelIds.length > 0 ? own.filter((id) => channelIds.includes(id)) : own.slice(0, 1);
}

export const isReady = (wording: Wording, connected: Channel[]) =>
  !wording.incomplete && accountsOf(wording, connected).length > 0;

/**
 * Saves an idea's wordings as one post, in the caller's transaction. One that is not ready becomes a draft of
 * its own, so that it holds no other network back. Gives the posts' ids.
 */
export async function saveIdea(
  services: Services,
  actor: Actor,
  run: Run,
  idea: WordedIdea,
  needsApproval?: boolean,
): Promise<string[]> {
  const connected = await listAllChannels(services.db, run.workspaceId);
  const groups = groupBy(idea.wordings, (wording) =>
    isReady(wording, connected) ? wording.scheduledAt.toISOString() : wording.id,
  );
  const topics = await topicsOfIdea(services.db, idea);
  const postIds: string[] = [];
  for (const together of groups.values()) {
    const [lead] = together;
    if (!lead) continue;
    const variants = together.flatMap((wording) =>
      accountsOf(wording, connected).map((channelId) => ({
        channelId,
        text: wording.text,
        media: wording.mediaIds,
        options: wording.options,
      })),
    );
    const post = {
      id: lead.id,
      idempotencyKey: lead.id,
      platform: lead.network,
      type: run.brief.postType,
      text: lead.text,
      needsApproval,
      media: lead.mediaIds,
      scheduledTime: lead.scheduledAt.toISOString(),
      // If the chosen account is gone, the post must not silently go to another.
      ...(variants.length > 0
        ? { channelIds: variants.map(({ channelId }) => channelId), variants }
        : { options: lead.options, draft: lead.channelIds.length > 0 }),
    };
    const origin = originFor(run, idea, topics, lead);
    // An idea counts as one auto-schedule, however many posts it becomes.
    if (postIds.length > 0) origin.suggestedAt = null;
    postIds.push(await savePost(services, actor, post, origin));
    await services.db.update(generatedPosts).set({ savedWith: lead.id }).where(theseWordings(together));
  }
  return postIds;
}
