import type { Network } from '../../../../domain/networks/network.ts';
import { wordsOf } from '../../../../domain/text/words.ts';
import { findFigures, figuresNotGiven } from '../../../../domain/writing/figures.ts';
import type { WriterInput } from '../../../../domain/writing/idea.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { checkWithLink } from '../check-with-link.ts';
import { finishPost } from '../finish-post.ts';
import type { Assignment } from '../writer.ts';
import { headingOf } from './prompts.ts';

/** A price would mislead without these. */
const TERMS =
  /\b(?:no|not|only|min(?:imum)?|deposit|extra|exclud\w+|separately|pays?|ends?|until|till|sizes?|per)\b/i;

/** Whether the post is the message itself, and not a tip, a tease or a greeting beside it. */
export const tellsAll = ({ gist, phase, occasion, topics }: Assignment) =>
  !gist && phase !== 'tease' && !occasion && topics[0].kind !== 'advice';

export const hasFacts = ({ topics }: Assignment) =>
  topics.every(({ name, details }) => name || details.length > 0);

export interface Terms {
  /** On the last try a post that omits a figure is accepted, and the missing statement is appended. */
  isLastTry: boolean;
  /** The model wrote only an opening, and the topic's own statements follow it. */
  opensOnly: boolean;
}

const numbersOf = (text: string): string[] => text.match(/\d+(?:,\d{3})*/g) ?? [];
const stemsOf = (text: string) => wordsOf(text).flatMap((word) => (word.length > 2 ? word.slice(0, 4) : []));

/** Whether a text has a statement's numbers, and at least this share of its words. */
export function isCovered(statement: string, text: string, share = 0.8): boolean {
  const [said, own] = [new Set(stemsOf(text)), stemsOf(statement)];
  const numbers = numbersOf(statement);
  const hasWords = own.filter((stem) => said.has(stem)).length >= own.length * share;
  return hasWords && numbers.every((number) => numbersOf(text).includes(number));
}

interface Line {
  text: string;
  /** Lines with the lowest weight are dropped first when the post is too long. */
  weight: number;
}

/** The model's words, then the facts that they lack as the user gave them, then the ending, as far as the network has room. */
export function layOut(
  input: WriterInput,
  assignment: Assignment,
  network: Network,
  prose: string,
  terms: Terms,
): string {
  const isOpening = terms.opensOnly;
  const sentences = sentencesOf(prose).map((text, at) => ({
    text,
    weight: at === 0 && !isOpening ? Infinity : weightOf(text) + Number(at === 0 && assignment.turn > 0) * 9,
  }));
  const [first] = sentences;
  const facts = factLines(assignment, prose, terms);
  const left = new Set([...sentences, ...facts]);
  const textsOf = (some: Line[]) => some.filter((line) => left.has(line)).map(({ text }) => text);
  const finish = () => {
    const said = textsOf(sentences)
      .join('')
      .replace(/ +\n/g, '\n')
      .replace(/\n\d{1,2}\.\s*$/, '')
      .trim();
    const lacking = assignment.topics.flatMap((topic) =>
      lackingHeading(topic, assignment, [said, ...textsOf(facts)].join('\n')),
    );
    const body = [said, [...lacking, ...textsOf(facts)].join('\n')].filter(Boolean).join('\n\n');
    return finishPost(input, assignment, network, body);
  };
  while (left.size > 1 && checkWithLink(input.brief, network, finish()).length > 0) {
    const lightest = [...left].reduce((least, line) => (line.weight <= least.weight ? line : least));
    if (lightest === first && !isOpening) break;
    left.delete(lightest);
  }
  return finish();
}

function weightOf(statement: string): number {
  const kinds = findFigures(statement).map(({ kind }) => kind);
  if (kinds.includes('phone') || kinds.includes('link')) return 5;
  if (kinds.includes('price') || kinds.includes('percent')) return 4;
  return kinds.includes('date') || kinds.includes('weekday') || kinds.includes('time')
    ? 3
    : TERMS.test(statement)
      ? 2
      : Number(kinds.length > 0);
}

function factLines(assignment: Assignment, prose: string, { opensOnly: isOpening }: Terms): Line[] {
  const { topics, phase, occasion } = assignment;
  if (phase === 'tease' || occasion) return [];
  const said = findFigures(prose);
  const isShared = (detail: string) => topics.every(({ details }) => details.includes(detail));
  // A model paraphrases, so only figures can be compared with the brief.
  const lacks = (detail: string) =>
    isOpening
      ? !isCovered(detail, prose)
      : figuresNotGiven(detail, said).some(
          ({ kind, text }) => ['price', 'percent', 'link', 'date'].includes(kind) || /^\d{5,}$/.test(text),
        );
  const lineOf = (text: string, at: number) => ({
    text,
    weight: weightOf(text) + (at === 0 && !topics[0].name ? 6 : 0),
  });
  const heading = (topic: Topic) =>
    isOpening && topic.name ? [{ text: headingOf(topic), weight: topic === topics[0] ? 10 : 4.5 }] : [];

  const details = (topic: Topic, shared: boolean) =>
    topic.details.filter((detail) => isShared(detail) === shared && lacks(detail)).map(lineOf);
  const all = [
    ...topics.flatMap((topic) => [...heading(topic), ...details(topic, false)]),
    ...details(topics[0], true),
  ];
  // A line that was typed above the name, such as the shop's, stays above it.
  const [{ name, words: typed }] = topics;
  const [first = ''] = topics[0].details;
  const lead =
    name && isCovered(first, typed.slice(0, first.length + 2), 0.5) && !isCovered(name, first)
      ? all.filter(({ text }) => text === first)
      : [];
  return [...lead, ...all.filter((line) => !lead.includes(line))];
}

/** An offer is no use without its name and its price. */
function lackingHeading(topic: Topic, { phase, occasion, topics }: Assignment, text: string): string[] {
  const { kind, name, price } = topic;
  if (kind !== 'offer' || phase === 'tease' || occasion) return [];
  const said = new Set(wordsOf(text).map((word) => word.replace(/s$/, '')));
  const isNamed = name === '' || wordsOf(name).some((word) => said.has(word.replace(/s$/, '')));
  const isPriced =
    findFigures(price).length > 0
      ? figuresNotGiven(price, findFigures(text)).length === 0
      : text.includes(price);
  // A list that is too long for a network goes without its last items.
  return (isNamed && isPriced) || (topic !== topics[0] && !isNamed) ? [] : [headingOf(topic)];
}
