import { z } from 'zod';
import type { Entry, InboxChange } from '../inbox.ts';
import { webhookId, webhookTime, type WebhookSource } from '../meta/webhook-values.ts';
import { ownPart } from './ids.ts';

const pageChange = z.object({
  field: z.enum(['feed', 'mention']),
  value: z.object({
    item: z.enum(['comment', 'post']),
    verb: z.enum(['add', 'edited', 'remove', 'hide', 'unhide']),
    post_id: webhookId,
    comment_id: webhookId.optional(),
    parent_id: webhookId.optional(),
    from: z.object({ id: webhookId, name: z.string().optional() }).nullish(),
    message: z.string().nullish(),
    photo: z.unknown().optional(),
    video: z.unknown().optional(),
    created_time: webhookTime,
  }),
});
type Value = z.infer<typeof pageChange>['value'];

/** A comment on one of a Page's posts, or a mention of the Page elsewhere. */
export function readPageChange(unread: unknown, { accountId, at }: WebhookSource): InboxChange[] {
  const change = pageChange.safeParse(unread).data;
  if (!change) return [];
  const { field, value } = change;
  const remoteId = field === 'mention' ? (value.comment_id ?? value.post_id) : value.comment_id;
  if (!remoteId) return [];

  if (value.verb === 'remove') return [{ type: 'deleted', remoteId, at }];
  if (value.verb === 'hide' || value.verb === 'unhide')
    return [{ type: 'hidden', remoteId, hidden: value.verb === 'hide', at }];

  const own = value.from?.id === accountId;
  // A mention under one of the Page's own posts comes as a comment too.
  if (field === 'mention' && (own || value.post_id.startsWith(`${accountId}_`))) return [];
  const entry: Entry = {
    ...(field === 'mention' ? mentionFields(remoteId) : commentFields(remoteId, value)),
    remoteId,
    own,
    author: { id: value.from?.id ?? null, name: value.from?.name ?? null },
    text: value.message ?? '',
    edited: value.verb === 'edited',
    attachment: value.video ? 'video' : value.photo ? 'image' : undefined,
    writtenAt: value.created_time ?? at,
  };
  return [{ type: 'written', entry, at }];
}

function commentFields(remoteId: string, { post_id: postId, parent_id: parentId = postId }: Value) {
  const threadId = ownPart(parentId) === ownPart(postId) ? remoteId : parentId;
  return { kind: 'comment', threadId, post: { remoteId: postId } } as const;
}

// It is on somebody else's post, where the Page's token is promised nothing.
function mentionFields(remoteId: string): Pick<Entry, 'kind' | 'threadId' | 'url' | 'refuses'> {
  return {
    kind: 'mention',
    threadId: remoteId,
    url: `https://www.facebook.com/${encodeURIComponent(remoteId)}`,
    refuses: ['reply', 'privateReply', 'like', 'hide'],
  };
}
