import { z } from 'zod';
import type { Attachment } from '../../../../domain/inbox/item.ts';
import type { Entry, InboxChange } from '../inbox.ts';
import { attachmentOf } from './attachments.ts';
import { webhookId, webhookTime, type WebhookSource } from './webhook-values.ts';

const person = z.object({ id: webhookId });
const message = z.object({
  mid: webhookId,
  text: z.string().nullish(),
  attachments: z.array(z.object({ type: z.string().catch('') })).catch([]),
  reply_to: z.object({ story: z.unknown().optional() }).nullish(),
  is_echo: z.boolean().optional(),
  is_deleted: z.boolean().optional(),
  is_unsupported: z.boolean().optional(),
});
// A tap on a button or a suggested question, which the conversation shows as that person's words.
const postback = z
  .object({ mid: webhookId, title: z.string() })
  .transform(({ mid, title }) => message.parse({ mid, text: title }));
const messageEvent = z.object({
  sender: person,
  recipient: person,
  timestamp: webhookTime,
  message: message.optional(),
  postback: postback.optional(),
});

/** A message of Messenger or Instagram. On `standby`, another app holds the conversation. */
export function readMessageEvent(
  unread: unknown,
  source: WebhookSource,
  { standby }: { standby: boolean },
): InboxChange[] {
  const event = messageEvent.safeParse(unread).data;
  const said = event?.message ?? event?.postback;
  if (!event || !said) return [];
  const at = event.timestamp ?? source.at;
  if (said.is_deleted) return [{ type: 'deleted', remoteId: said.mid, at }];

  const own = said.is_echo === true || event.sender.id === source.accountId;
  const entry: Entry = {
    kind: 'message',
    remoteId: said.mid,
    threadId: own ? event.recipient.id : event.sender.id,
    own,
    author: { id: event.sender.id, name: null },
    text: said.text ?? '',
    attachment: attachmentIn(said),
    writtenAt: at,
    refuses: standby ? ['reply', 'privateReply'] : [],
  };
  return [{ type: 'written', entry, at }];
}

function attachmentIn(said: z.infer<typeof message>): Attachment | undefined {
  const [first] = said.attachments;
  if (first) return attachmentOf(first.type);
  if (said.reply_to?.story) return 'story';
  return said.is_unsupported ? 'other' : undefined;
}
