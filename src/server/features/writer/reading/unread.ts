import { wordsOf } from '../../../../domain/text/words.ts';
import type { WriterInput } from '../../../../domain/writing/idea.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import type { Assignment } from '../writer.ts';
import { understand } from './read.ts';

async function withDetails({ brief }: WriterInput, topic: Topic): Promise<Topic> {
  const { name, price, kind, words, details } = topic;
  const read = words && details.length === 0 ? await understand({ ...brief, instruction: words }, kind) : [];
  if (typeof read === 'string' || read.length === 0) return topic;
  const likeness = (other: Topic) =>
    wordsOf(other.name).filter((word) => wordsOf(name).includes(word)).length;
  const own = name ? read.toSorted((a, b) => likeness(b) - likeness(a)).slice(0, 1) : read;
  const titleOf = (other: Topic) =>
    name ? '' : [other.name, price ? '' : other.price].filter(Boolean).join(': ');
  return { ...topic, details: own.flatMap((other) => [titleOf(other), ...other.details]).filter(Boolean) };
}

/** A topic from a stored run or from a model may be only the user's raw words, which are then read. */
export async function withWordsRead(input: WriterInput, assignment: Assignment): Promise<Assignment> {
  const [first, ...others] = assignment.topics;
  const read = (topic: Topic) => withDetails(input, topic);
  return { ...assignment, topics: await Promise.all([read(first), ...others.map(read)]) };
}
