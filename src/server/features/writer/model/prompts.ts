import type { Language } from '../../../../domain/brand/brand.ts';
import { spellPrices } from '../../../../domain/facts/prices.ts';
import type { Tone } from '../../../../domain/planning/brief.ts';
import { wordsOf } from '../../../../domain/text/words.ts';
import type { WriterInput } from '../../../../domain/writing/idea.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { tidyWords } from '../tidy.ts';
import { type Memory, type Refusal } from '../writer.ts';

export const TRIES = 3;
const EXAMPLE_LENGTH = 300;
// Kiswahili takes about twice the tokens of English.
export const TOKENS_PER_WORDING = { en: 220, mix: 260, sw: 420 };

export const LANGUAGE_ORDERS: Record<Language, string> = {
  en: 'Write in English.',
  sw: 'Write in everyday Kiswahili. Leave names, prices and numbers as they are.',
  mix: 'Write in English with a few everyday Kiswahili phrases, as people text in Nairobi.',
};

export const TONE_WORDS: Record<Tone, string> = {
  casual: 'warm and plain',
  formal: 'polite and formal, with no emoji',
  funny: 'playful and funny',
};

export const lines = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join('\n');

const ROLE =
  'You write social media posts for a small business in Kenya, from notes that its owner typed in a hurry. Use only their facts, and invent none. Answer in JSON.';

/**
 * The same for every call of a run, so that the model can cache it. It has no example, because a small model
 * would copy its facts.
 */
export function systemPrompt({ brand }: WriterInput, role = ROLE): string {
  const line = (label: string, value: string) => value && `${label}: ${value}`;
  return lines(
    role,
    line('Business', brand.name),
    line('Sells', brand.sells),
    line('Customers', brand.audience),
    line('Voice', brand.voice),
    line('Never use these words', brand.avoidWords.join(', ')),
  );
}

/** The user's words, with shorthand and sums spelt out, which a small model would misread. */
export const spelt = (words: string) => spellPrices(tidyWords(words));

export const quotedNote = (note: string) => `Note:\n"""\n${note.replaceAll('"""', '"')}\n"""`;

export const headingOf = ({ name, price }: Topic) => [name, price].filter(Boolean).join(': ');

/** All that a topic says: its fields, which may have been corrected, and the user's own words or, for a small model, their tidied statements. */
export function noteOf(topic: Topic, isTidied = false): string {
  const { words, details } = topic;
  const typed = isTidied && (details.length > 0 || topic.name) ? '' : spelt(words);
  const known = new Set(wordsOf(typed));
  return lines(
    headingOf(topic),
    typed,
    ...details.filter((detail) => !wordsOf(detail).every((word) => known.has(word))),
  );
}

export const retryNote = (problem: string) => problem && `Your last answer could not be used. ${problem}`;

export const gaveUp = (problem: string): Refusal => ({
  reason: `The AI model gave no usable post in ${TRIES} tries. ${problem}`,
});

export function withExamples(input: WriterInput, { best }: Memory, most: number): string {
  const examples = [...best.slice(0, 1), ...input.brand.samplePosts, ...best.slice(1)]
    .slice(0, most)
    .map((post) => post.slice(0, EXAMPLE_LENGTH));
  return lines(
    systemPrompt(input),
    examples.length > 0 &&
      `Posts that did well. Take their style, and none of their facts:\n${examples.join('\n---\n')}`,
  );
}
