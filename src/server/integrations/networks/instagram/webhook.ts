import { z } from 'zod';
import type { Entry, InboxChange } from '../inbox.ts';
import { webhookId, type WebhookSource } from '../meta/webhook-values.ts';

const commentChange = z.object({
  field: z.literal('comments'),
  value: z.object({
    // Meta's documents give the id both names.
    id: webhookId.optional(),
    comment_id: webhookId.optional(),
    parent_id: webhookId.optional(),
    text: z.string().nullish(),
    from: z.object({ id: webhookId.optional(), username: z.string().optional() }).nullish(),
    media: z.object({ id: webhookId }),
  }),
});

/** A new comment. Instagram sends no webhook when one is hidden or deleted. */
export function readInstagramChange(unread: unknown, { accountId, at }: WebhookSource): InboxChange[] {
  const value = commentChange.safeParse(unread).data?.value;
  const remoteId = value?.id ?? value?.comment_id;
  if (!value || !remoteId) return [];
  const entry: Entry = {
    kind: 'comment',
    remoteId,
    threadId: value.parent_id ?? remoteId,
    own: value.from?.id === accountId,
    author: { id: value.from?.id ?? null, name: value.from?.username ?? null },
    text: value.text ?? '',
    writtenAt: at,
    post: { remoteId: value.media.id },
  };
  return [{ type: 'written', entry, at }];
}
