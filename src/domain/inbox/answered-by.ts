import { wordsOf } from '../text/words.ts';
import type { ItemKind, ItemState } from './item.ts';

interface Asked {
  kind: ItemKind;
  remoteId: string;
  threadId: string;
  authorId: string | null;
  authorName: string | null;
  state: ItemState;
  writtenAt: Date;
}

interface Answer {
  text: string;
  /** The id of what it answers, where the network says. */
  answers: string | null;
  writtenAt: Date;
}

/**
 * The items of a thread, oldest first, that a reply made in the network's own app answers: the one that it is
 * to, which comes last, and that person's earlier open ones. Empty if that item has not come.
 */
export function itemsAnsweredBy<Item extends Asked>(reply: Answer, thread: Item[]): Item[] {
  const earlier = thread.filter(({ writtenAt }) => writtenAt <= reply.writtenAt);
  const target = reply.answers
    ? thread.find(({ remoteId }) => remoteId === reply.answers)
    : likelyTarget(reply.text, earlier);
  if (!target) return [];
  const theirs = earlier.filter(
    (item) =>
      item !== target &&
      item.state === 'open' &&
      item.writtenAt <= target.writtenAt &&
      isSamePerson(item, target),
  );
  return [...theirs, target];
}

// Most networks keep a thread flat, and their apps begin a reply with the name of the person whom it is to.
function likelyTarget<Item extends Asked>(text: string, earlier: Item[]): Item | undefined {
  if (earlier.at(-1)?.kind === 'message') return earlier.at(-1);
  const named = earlier.findLast(({ authorName }) => authorName && beginsWithName(text, authorName));
  if (named || text.startsWith('@')) return named;

  const open = earlier.filter(({ state }) => state === 'open');
  const first = open.find(({ remoteId, threadId }) => remoteId === threadId);
  return (first && open.findLast((item) => isSamePerson(item, first))) ?? open.at(-1) ?? earlier.at(-1);
}

function beginsWithName(text: string, name: string): boolean {
  const [said, wanted] = [wordsOf(text.toLowerCase()), wordsOf(name.toLowerCase())];
  return wanted.length > 0 && wanted.every((word, at) => said[at] === word);
}

function isSamePerson(one: Asked, other: Asked): boolean {
  return (
    one === other || one.kind === 'message' || (one.authorId !== null && one.authorId === other.authorId)
  );
}
