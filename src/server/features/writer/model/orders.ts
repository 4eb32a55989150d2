import type { Angle, WriterInput, Phase } from '../../../../domain/writing/idea.ts';
import type { TopicKind } from '../../../../domain/writing/topic.ts';
import type { Assignment } from '../writer.ts';
import { LANGUAGE_ORDERS, lines, TONE_WORDS } from './prompts.ts';

const KIND_ORDERS: Record<TopicKind, string> = {
  offer: 'Rewrite the note as an advert.',
  event: 'Rewrite the note as an invitation.',
  notice: 'Rewrite the note as a clear notice. Sell nothing.',
  hiring: 'Rewrite the note as a job advert.',
  thanks: 'Write the thank-you. Sell nothing.',
  apology: 'Write the apology, soberly, with no emoji. Sell nothing, and promise nothing more.',
  introduction: 'Rewrite the note as an introduction.',
  advice:
    'Write one post of the sort that the note asks for, in under 60 words. Be sound and practical, and give no amounts or durations. Sell nothing.',
};

const ANGLE_ORDERS: Partial<Record<Angle, string>> = {
  offer: 'Give one reason to want it',
  tip: 'Give one useful tip',
  question: 'Ask readers one question',
  story: "Describe a moment in the reader's day, quoting nobody",
};

const PHASE_ORDERS: Record<Phase, string> = {
  tease: 'Only hint that something is coming. Give away no price or offer.',
  launch: 'Announce it.',
  remind: 'It is a reminder.',
  'last-call': 'Say that this is the last call.',
};

export const manner = ({ brief, brand }: WriterInput) =>
  lines(
    `Speak as the owner, to readers: ${TONE_WORDS[brief.tone]}. ${LANGUAGE_ORDERS[brief.language]} Claim nothing that the note does not say. No hashtags.`,
    brief.language === 'mix' &&
      brand.shengWords.length > 0 &&
      `The only Sheng to use: ${brand.shengWords.join(', ')}`,
  );

/** What the whole post is to do. */
export function orderFor(assignment: Assignment): string {
  const { topics, angle, gist, phase, occasion } = assignment;
  const [{ kind }] = topics;
  if (occasion) return `Write a short greeting for ${occasion.name}. Leave the note's offer out.`;
  if (phase === 'tease') return PHASE_ORDERS.tease;
  if (kind === 'advice' && !gist) return KIND_ORDERS.advice;
  if (kind === 'advice')
    return `Write one such post, in two or three sentences of sound, practical advice, with no list, amounts or durations. Its theme: ${gist}`;
  if (gist)
    return `${ANGLE_ORDERS[angle] ?? ''}, in one or two sentences, and then its name and price. The idea: ${gist}`;
  return `${KIND_ORDERS[kind]} ${momentOf(assignment)} Keep every fact, price, date and number, in short, complete sentences.`;
}

/** What the words above a list are to do. */
export function openingOrderFor(assignment: Assignment): string {
  if (assignment.occasion || assignment.phase === 'tease') return orderFor(assignment);
  return `${momentOf(assignment)} Write only the opening line of the post, under 10 words. No numbers.`.trim();
}

const momentOf = ({ phase, turn, topics }: Assignment) =>
  phase ? PHASE_ORDERS[phase] : turn > 0 && topics[0].kind !== 'offer' ? PHASE_ORDERS.remind : '';
