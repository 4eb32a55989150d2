import type { Stated } from '../../../domain/facts/stated.ts';
import type { Actor } from '../access/actor.ts';
import type { Provenance } from '../posts/facts/record-post.ts';
import { savePost } from '../posts/save-post.ts';
import type { Services } from '../services.ts';
import type { DrawnPart } from './prepare-showing.ts';
import { channelIdsOf, type Source } from './source.ts';
import { showings, type Showing } from './tables.ts';

interface NewShowing extends Pick<Showing, 'sourceId' | 'cause' | 'slotAt'> {
  parts: DrawnPart[];
  draft: boolean;
}

/** Saves a showing as an ordinary post, in a transaction that has locked its workspace. Gives its id. */
export async function saveShowing(
  services: Services,
  actor: Actor,
  { post }: Source,
  { parts, draft, ...showing }: NewShowing,
): Promise<string> {
  const [lead] = parts;
  if (!lead) throw new Error('A showing has no account.');
  const postId = await savePost(
    services,
    actor,
    {
      text: lead.copy.text,
      media: lead.mediaIds,
      type: post.type,
      channelIds: channelIdsOf(parts),
      variants: parts.map(({ channel, copy: { text, options }, mediaIds }) => ({
        channelId: channel.id,
        text,
        options,
        media: mediaIds,
      })),
      scheduledTime: showing.slotAt.toISOString(),
      draft,
      // A showing must not be a way round the approval that its original needed.
      needsApproval: post.approval !== null,
    },
    {
      angle: post.angle,
      campaignId: null,
      phase: null,
      suggestedAt: null,
      facts: mergeStated(parts.flatMap(({ copy }) => copy.stated ?? [])),
    },
  );
  await services.db.insert(showings).values({ ...showing, postId, workspaceId: actor.workspace.id });
  return postId;
}

/** The facts as they were when it was worded, so that one that has changed since holds it. */
function mergeStated(all: Stated[]): Provenance {
  const once = <Item extends { id: string }>(items: Item[]) => [
    ...new Map(items.map((one) => [one.id, one])).values(),
  ];
  return {
    products: once(all.flatMap(({ products }) => products)),
    offers: once(all.flatMap(({ offers }) => offers)),
    days: all.flatMap(({ days }) => days),
    contacts: Object.fromEntries(all.flatMap(({ contacts }) => Object.entries(contacts))),
    teases: all.find(({ teases }) => teases)?.teases,
  };
}
