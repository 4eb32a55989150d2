import type { Angle, Commission, Phase } from '../../../../domain/writing/idea.ts';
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

const OPENING_AIMS: Partial<Record<TopicKind, string>> = {
  event: 'a warm invitation',
  notice: 'one polite sentence that asks readers to take note of an update, and gives none of its news',
  hiring: 'one short question to someone who is looking for this job',
};

const PHASE_ORDERS: Record<Phase, string> = {
  tease: 'Only hint that something is coming. Give away no price or offer.',
  launch: 'Announce it.',
  remind: 'It is a reminder.',
  'last-call': 'Say that this is the last call.',
};

export const manner = ({ brief, brand }: Commission) =>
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

/** What the words above a topic's own statements are to do. */
export function openingOrderFor(assignment: Assignment): string {
  const { topics, angle, gist, phase, occasion } = assignment;
  if (occasion || phase === 'tease') return orderFor(assignment);
  if (angle === 'question')
    return `Write one short, simple question that asks your followers what they like or look for in this. Subject: ${gist}.`;
  if (angle === 'tip')
    return `Write one well-known, practical tip for a customer who is choosing this, in one plain sentence with no numbers. Subject: ${gist}.`;
  if (gist)
    return `Write the opening line of an advert: one short question to a customer who wants this. Subject: ${gist}.`;
  const aim = OPENING_AIMS[topics[0].kind] ?? 'one short question to a customer who is looking for this';
  return `${momentOf(assignment)} Write only the opening line of the post, under 10 words: ${aim}. No numbers.`.trim();
}

const momentOf = ({ phase, turn, topics }: Assignment) =>
  phase ? PHASE_ORDERS[phase] : turn > 0 && topics[0].kind !== 'offer' ? PHASE_ORDERS.remind : '';
