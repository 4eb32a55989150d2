import { z } from 'zod';
import { keywordsOf } from '../../../../domain/planning/pick-media.ts';
import { capitalise, wordsOf } from '../../../../domain/text/words.ts';
import { checkAnswer } from '../../../../domain/writing/check-answer.ts';
import { findFigures } from '../../../../domain/writing/figures.ts';
import { mainAngle, type Angle, type WriterInput } from '../../../../domain/writing/idea.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import type { TopicKind } from '../../../../domain/writing/topic.ts';
import { plainText, unwrapAnswer } from '../../../../domain/writing/unwrap.ts';
import { pick } from '../line.ts';
import { bodyLines } from '../own-words/body.ts';
import { posterCopy } from '../own-words/poster.ts';
import { wordingsFor } from '../own-words/wordings.ts';
import type { Assignment, Draft, Memory } from '../writer.ts';
import { ask, type Model } from './ask.ts';
import { givenFor, type Outcome } from './draft.ts';
import {
  LANGUAGE_ORDERS,
  lines,
  noteOf,
  quotedNote,
  retryNote,
  systemPrompt,
  TONE_WORDS,
} from './prompts.ts';

// A small model loses and garbles the facts that readers act on. It writes what leads in to them, and they follow as typed.

const MOST_WORDS = { question: 20, tip: 28, other: 14 };
const A_CUSTOMERS_QUESTION =
  /^(?:do you (?:have any|sell|stock)|how much|what time|when|where|is there)\b|\b(?:I|my)\b/i;
/** With no verb, a reminder cannot contradict the news below it. */
const SAYS_SOMETHING = /\b(?:is|are|was|will|has|have|not|no|being)\b/;
const CLAIMS = new Set(
  'free used closed today tonight tomorrow alternative healthy cheap cheapest affordable best discount'.split(
    ' ',
  ),
);

const ROLE = `You write the first line of social media adverts for a small business in Kenya, speaking to its customers. The owner's own details follow your line, so never give prices, places or names, and claim nothing. Answer in JSON: "trade" (the kind of business), then "text". Examples:
{"trade":"plumber","text":"Tired of that dripping tap?"}
{"trade":"bakery","text":"Got a birthday coming up?"}`;

interface Aim {
  what: string;
  /** Left to begin as it likes, it asks what a customer would: "How can I buy your honey?" */
  begins: string[];
}

const ANGLE_AIMS: Partial<Record<Angle, Aim>> = {
  question: {
    what: 'a short question for followers about their own taste',
    begins: ['What do you like most', 'What do you look for'],
  },
  tip: {
    what: 'a short, well-known, practical tip for customers of this trade',
    begins: ['Always', 'Remember to'],
  },
};
const KIND_AIMS: Partial<Record<TopicKind, Aim>> = {
  offer: {
    what: 'one short question to a customer who needs this',
    begins: ['Looking for', 'Need', 'Thinking of', 'Want'],
  },
  event: {
    what: 'one short question to someone who would like to attend',
    begins: ['Will you join us for', 'Ready for', 'Are you coming to'],
  },
  hiring: {
    what: 'one short question to someone who needs this job',
    begins: ['Looking for a job as', 'Want to work as', 'Do you know'],
  },
};
const REMINDER: Aim = { what: 'a heading that names only its subject', begins: ['A reminder about'] };

function aimOf({ angle, topics: [{ kind }] }: Assignment, asked: number) {
  const { what, begins } = ANGLE_AIMS[angle] ?? KIND_AIMS[kind] ?? REMINDER;
  return { what, begins: pick(begins, asked) };
}

/**
 * The first post about news has no lead-in, since none is sure to suit it. Nor has a post that opens with its
 * own question.
 */
export const needsLeadIn = ({ topics: [{ kind, details }], turn, phase }: Assignment): boolean =>
  (kind in KIND_AIMS && !details[0]?.endsWith('?')) || turn > 0 || phase !== undefined;

export async function writeLeadIn(
  model: Model,
  input: WriterInput,
  assignment: Assignment,
  memory: Memory,
  problem: string,
): Promise<Outcome> {
  const { topics, angle } = assignment;
  const used = new Set(memory.earlier.map(firstSentence).filter((line) => line.endsWith('?')));
  const { what, begins } = aimOf(assignment, used.size);
  const { text } = await ask(model, {
    name: 'post',
    // Naming the trade first keeps it from selling a car where the note offers to wash one.
    shape: z.object({ trade: z.string().max(30), text: z.string().max(angle === 'tip' ? 150 : 90) }),
    system: systemPrompt(input, ROLE),
    user: lines(
      quotedNote(topics.map((topic) => noteOf({ ...topic, price: '' }, true)).join('\n')),
      `text: ${what}, which begins "${begins}".`,
      input.brief.tone !== 'casual' && `Be ${TONE_WORDS[input.brief.tone]}.`,
      input.brief.language !== 'en' && LANGUAGE_ORDERS[input.brief.language],
      retryNote(problem),
    ),
    images: await model.look(assignment.photo ? [assignment.photo] : []),
    temperature: problem ? 0.7 : 0.2,
    maxTokens: 110,
  });
  const opening = firstSentence(plainText(unwrapAnswer(text) ?? '').replace(/^(?:\w+ )?tip: /i, ''));
  if (!opening) return { problem: 'The answer was empty or cut off.' };
  const given = givenFor(input, assignment);
  const checked = checkAnswer(opening, given, input, topics[0].kind);
  if ('problem' in checked) return checked;
  const unfit = used.has(opening)
    ? 'It repeats an earlier post.'
    : problemIn(checked.text, given, assignment);
  return unfit ? { problem: unfit } : withOwnWords(input, assignment, memory, checked.text);
}

/** The user's own statements, under an opening or under none. */
export function withOwnWords(
  input: WriterInput,
  assignment: Assignment,
  memory: Memory,
  opening: string,
): Outcome {
  const { topics, angle, gist, variant, tone, language, turn } = assignment;
  const take = { angle, variant, opening, isPlain: turn === 0 && angle === mainAngle(assignment) };
  const worded = wordingsFor(input, assignment, take, bodyLines(topics, input.brief.language, ''), memory);
  if ('failsOn' in worded)
    return { problem: worded.isRepeat ? 'It repeats an earlier post.' : 'It is too long.' };
  const poster = posterCopy(input, assignment, opening);
  return { ...worded, idea: { angle, gist, variant, tone, language }, poster } satisfies Draft;
}

function firstSentence(text: string): string {
  const withoutGreeting = text.replace(
    /^(?:dear|hi|hey|hello|good (?:morning|day))\b[^,!.\n]{0,30}[,!.]\s*/i,
    '',
  );
  return capitalise(sentencesOf(withoutGreeting)[0]?.trim() ?? '');
}

function problemIn(text: string, given: string, { topics, angle }: Assignment): string | undefined {
  const [{ kind, name }] = topics;
  // A small model attaches claims to the wrong thing: free pillows become a free mattress. So only those in the
  // topic's name are allowed.
  const claims = wordsOf(text).filter((word) => CLAIMS.has(word) && !wordsOf(name).includes(word));
  const figures = findFigures(text).flatMap((figure) =>
    name.includes(figure.text) && figure.kind === 'number' ? [] : figure.text,
  );
  const [stray] = [...newNames(text, given), ...claims, ...figures];
  if (stray) return `Leave out: ${stray}.`;
  if (A_CUSTOMERS_QUESTION.test(text)) return 'You are the seller: ask what the customer needs.';
  if (wordsOf(text).length > MOST_WORDS[angle === 'tip' || angle === 'question' ? angle : 'other'])
    return 'It is too long.';
  const asks = angle !== 'tip' && kind in KIND_AIMS;
  if (asks !== text.endsWith('?')) return asks ? 'It must be a question.' : 'It must not be a question.';
  if (!(kind in KIND_AIMS) && (!/remind/i.test(text) || SAYS_SOMETHING.test(text)))
    return 'It must only name the subject.';
  const note = topics
    .flatMap((topic) => [topic.name, ...topic.details.slice(0, 3)])
    .join(' ')
    .toLowerCase();
  // A small model drifts to things that the shop does not sell.
  const isAbout = [...keywordsOf(text).keys()].some((stem) =>
    stem.length > 3 ? note.includes(stem) : keywordsOf(note).has(stem),
  );
  return isAbout ? undefined : `It must name what the note is about${name && `: ${name}`}.`;
}

/** Words with a capital inside a sentence that nobody gave: a small model takes a word that it does not know for a name. */
function newNames(text: string, given: string): string[] {
  const known = new Set(wordsOf(given));
  return (text.match(/(?<=[\p{Ll},] )\p{Lu}\p{Ll}{2,}/gu) ?? []).filter(
    (name) => !known.has(name.toLowerCase()),
  );
}
