import type { Language } from '../brand.ts';
import type { Tone } from '../brief.ts';
import { NETWORK_NAMES, type Network } from '../networks/network.ts';
import { hookOf, isNews } from './hooks.ts';
import type { Angle, Assignment, Commission, Phase } from './idea.ts';
import { sentencesOf } from './sentences.ts';
import { statementsOf } from './statements.ts';

const EXAMPLE_LENGTH = 400;
const OPENINGS_SHOWN = 4;

export const LANGUAGE_ORDERS: Record<Language, string> = {
  en: 'Write in English.',
  sw: 'Write in everyday Kiswahili. Leave names, prices and numbers as they are.',
  mix: 'Write in English with a few everyday Kiswahili phrases, as people text in Nairobi.',
};

export const TONE_WORDS: Record<Tone, string> = {
  casual: 'warm and casual',
  formal: 'polite and formal, with no emoji',
  funny: 'playful and funny',
};

const SHAPES: Record<Network, string> = {
  facebook: 'under 60 words',
  instagram: 'under 50 words, with a strong first line',
  x: 'under 30 words',
  tiktok: 'under 25 words',
  youtube: 'under 60 words, as a video description',
};

const ANGLE_ORDERS: Record<Angle, string> = {
  offer: 'Give one reason to want it, then the facts.',
  tip: 'Begin with this tip, in your own words:',
  question: 'Begin by asking customers this question:',
  story: "Describe an everyday moment in the reader's life in which it helps. Quote no customer.",
  behind: 'Speak as the people who run the business, about caring for their work. Make up no history.',
  event: 'Invite the reader, and say when and where.',
  holiday: 'Mark the day in your own words:',
};

const PHASE_ORDERS: Record<Exclude<Phase, 'remind'>, string> = {
  tease: 'Hint that something is coming. Give away no price or offer.',
  launch: 'Announce it, with the facts.',
  'last-call': 'Say that this is the last call, with the facts.',
};

/** What holds for every post of a run. It comes first, so that providers can cache it. */
export function systemPrompt({ brand }: Commission, best: string[] = []): string {
  const line = (label: string, value: string) => value && `${label}: ${value}`;
  const examples = [...brand.samplePosts, ...best].slice(0, 4).map((post) => post.slice(0, EXAMPLE_LENGTH));
  return [
    'You write social media posts for a small business in Kenya. Speak as the business ("we"), to its customers ("you").',
    'Answer with the text of one post only, in one short paragraph, with no title, markdown or placeholders.',
    'Use only the facts given. Copy prices, numbers, dates and links exactly, and invent none.',
    LANGUAGE_ORDERS[brand.language],
    line('Business', brand.name),
    line('Sells', brand.sells),
    line('Customers', brand.audience),
    line('Place', brand.place),
    line('Voice', brand.voice),
    brand.language === 'mix' && line('The only Sheng to use', brand.shengWords.join(', ')),
    line('Never use these words', brand.avoidWords.join(', ')),
    examples.length > 0 &&
      `Posts in the right style, whose facts are out of date:\n${examples.join('\n---\n')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function postPrompt(assignment: Assignment): string {
  const { idea, network, brief, facts, earlier, recent } = assignment;
  const { price, details } = statementsOf(assignment, idea);
  const isRequested = idea.product.name === facts.subject && !facts.fromBrand && !idea.lapsed;
  const openings = [...earlier, ...recent]
    .slice(0, OPENINGS_SHOWN)
    .map((text) => sentencesOf(text)[0]?.trim().slice(0, 50));
  return [
    openings.length > 0 && `Earlier posts began like this, so begin differently: ${openings.join(' / ')}`,
    // The request goes as typed where it can, since it may hold orders that only a model can follow.
    isRequested
      ? `Topic: ${brief.instruction}`
      : `Facts: ${[idea.product.name, price, ...details].filter(Boolean).join('. ')}`,
    isRequested && price && !facts.price && `Price: ${price}`,
    angleOrder(assignment),
    `Write the ${NETWORK_NAMES[network].post} post now: ${TONE_WORDS[brief.tone]}, ${SHAPES[network]}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function angleOrder(assignment: Assignment): string {
  const { angle, phase } = assignment.idea;
  if (angle !== 'holiday' && phase && phase !== 'remind') return PHASE_ORDERS[phase];
  if (isNews(assignment)) return 'Tell the news clearly, and sell nothing.';
  const order = ANGLE_ORDERS[angle];
  // The poster carries these words, so the post must be about them.
  return order.endsWith(':') ? `${order} ${hookOf(assignment, assignment.idea).text}` : order;
}
