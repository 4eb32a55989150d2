import type { Account, Person } from '../networks/profiles.ts';
import { openGroups } from './groups.ts';
import type { Journal } from './journal.ts';

export const ATTACHMENT_TYPES = ['image', 'video', 'audio', 'file'] as const;

export type Message = {
  id: string;
  account: Account;
  visitor: Person;
  /** The account sent it. Otherwise the visitor did. */
  isOwn: boolean;
  text: string;
  attachment?: { type: (typeof ATTACHMENT_TYPES)[number]; url: string };
  sentAt: number;
  /** The comment that it answers privately. */
  answers?: string;
  /** The app that sent it, and what that app asked to have echoed. */
  clientId?: string;
  metadata?: string;
  unsent?: boolean;
};

export type Messages = ReturnType<typeof openMessages>;

/** Private messages. Lists are oldest first, and unsent messages are never returned. */
export function openMessages(journal: Journal) {
  const table = journal.table<Message>('messages');
  const groups = openGroups();
  const index = ({ id, account, visitor }: Message) => {
    groups.add(account.id, visitor.id);
    groups.add(visitor.id, id);
  };
  const find = (id: string) => {
    const message = table.get(id);
    return message?.unsent ? undefined : message;
  };
  const inOrder = (ids: string[]) =>
    ids.flatMap((id) => find(id) ?? []).toSorted((a, b) => a.sentAt - b.sentAt);
  const withVisitor = (visitorId: string) => inOrder(groups.ids(visitorId));
  table.rows().forEach(index);

  return {
    find,
    withVisitor,
    oldestFirst: () => inOrder(table.rows().map(({ id }) => id)),
    conversationsOf: (account: Account) => groups.ids(account.id).map(withVisitor),
    save(message: Message) {
      table.put(message.id, message);
      index(message);
    },
  };
}
