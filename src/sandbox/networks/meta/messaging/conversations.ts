import type { Message } from '../../../core/message-store.ts';
import { spendQuota } from '../../../core/quota.ts';
import { textOf } from '../../../core/request.ts';
import { SECOND } from '../../../core/time.ts';
import { messagesPath } from '../../../pages/paths.ts';
import type { Account, Person } from '../../profiles.ts';
import { instagramOf } from '../accounts.ts';
import { graphTime, requireAccess, type Call, type GraphNode } from '../graph/call.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';
import { viewer, type Fields } from '../graph/fields.ts';
import { expanded, paged } from '../graph/paging.ts';
import { requireMessaging } from './access.ts';

type Conversation = { id: string; last: Message; messages: Message[] };

const PREFIX = 't_';
const LISTS_A_SECOND = 2;
const IN_DETAIL = 20;

const MESSAGE_FIELDS: Fields<Message> = {
  id: (message) => message.id,
  created_time: (message) => graphTime(message.sentAt),
  from: detail(({ isOwn, account, visitor }) => participant(account, isOwn ? account : visitor)),
  to: detail(({ isOwn, account, visitor }) => ({ data: [participant(account, isOwn ? visitor : account)] })),
  message: detail((message) => message.text),
  attachments: detail(attachmentsOf),
  is_unsupported: detail(() => undefined),
  shares: detail(() => undefined),
  sticker: detail(() => undefined),
  story: detail(() => undefined),
};

const CONVERSATION_FIELDS: Fields<Conversation> = {
  id: (conversation) => conversation.id,
  updated_time: ({ last }) => graphTime(last.sentAt),
  message_count: ({ messages }) => messages.length,
  snippet: ({ last }) => last.text,
  link: ({ last }, { world }) => messagesPath(world, last.account, last.visitor.name),
  participants({ last: { account, visitor } }) {
    const people = account.network === 'instagram' ? [account, visitor] : [visitor, account];
    return { data: people.map((person) => participant(account, person)) };
  },
  messages: (conversation, call, field) =>
    listMessages(expanded(call, field, `${conversation.id}/messages`), conversation),
};

export function listConversations(call: Call, page: Account) {
  const { world, params } = call;
  const platform = textOf(params, 'platform')?.toLowerCase() ?? 'messenger';
  if (!['messenger', 'instagram'].includes(platform)) {
    throw invalidParameter('Param platform must be one of {INSTAGRAM, MESSENGER}');
  }
  const account = platform === 'instagram' ? instagramOf(page) : page;
  if (!account) throw invalidParameter('The Page is not linked to an Instagram account');
  requireMessaging(call, account);
  if (!spendQuota(world, `meta/conversations/${account.id}`, LISTS_A_SECOND, SECOND).allowed) {
    throw graphError(613, '(#613) Calls to this api have exceeded the rate limit.', { transient: true });
  }
  const userId = textOf(params, 'user_id');
  const conversations = world.messages
    .conversationsOf(account)
    .flatMap((messages) => conversationOf(messages) ?? [])
    .filter(({ last }) => userId === undefined || last.visitor.id === userId)
    .toSorted((a, b) => b.last.sentAt - a.last.sentAt || b.last.id.localeCompare(a.last.id));
  return paged(call, conversations, viewer(call, CONVERSATION_FIELDS, 'updated_time'));
}

export function findMessagingNode(call: Call, id: string): GraphNode | undefined {
  const { messages } = call.world;
  const message = messages.find(id);
  const conversation = conversationOf(
    id.startsWith(PREFIX) ? messages.withVisitor(id.slice(PREFIX.length)) : [],
  );
  const account = (message ?? conversation?.last)?.account;
  if (!account) return undefined;
  requireAccess(call, account, id);
  requireMessaging(call, account);
  if (message) return { GET: () => viewer(call, MESSAGE_FIELDS, 'created_time')(message) };
  return (
    conversation && {
      GET: () => viewer(call, CONVERSATION_FIELDS, 'updated_time')(conversation),
      'GET messages': () => listMessages(call, conversation),
    }
  );
}

function conversationOf(messages: Message[]): Conversation | undefined {
  const last = messages.at(-1);
  return last && { id: PREFIX + last.visitor.id, last, messages };
}

function listMessages(call: Call, { messages }: Conversation) {
  const params = { limit: IN_DETAIL, ...call.params };
  return paged({ ...call, params }, messages.toReversed(), viewer(call, MESSAGE_FIELDS, 'created_time'));
}

function detail(read: (message: Message) => unknown) {
  return (message: Message, { world }: Call) => {
    if (world.messages.withVisitor(message.visitor.id).slice(-IN_DETAIL).includes(message))
      return read(message);
    throw graphError(9000001, 'This message has been deleted by the user or the business.');
  };
}

function participant({ network }: Account, { id, name, handle }: Person) {
  return network === 'instagram' ? { username: handle, id } : { name, email: `${id}@facebook.com`, id };
}

function attachmentsOf({ id, attachment }: Message) {
  if (!attachment) return undefined;
  const { type, url } = attachment;
  const content = {
    image: { mime_type: 'image/jpeg', image_data: { url, preview_url: url } },
    video: { mime_type: 'video/mp4', video_data: { url, preview_url: url } },
    audio: { mime_type: 'audio/mpeg', file_url: url },
    file: { mime_type: 'application/pdf', file_url: url },
  };
  return { data: [{ id: id.slice(2), ...content[type] }] };
}
