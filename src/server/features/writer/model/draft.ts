import { findDays } from '../../../../domain/facts/days.ts';
import { wordsOf } from '../../../../domain/text/words.ts';
import { longDay, shortDay } from '../../../../domain/time/dates.ts';
import { checkAnswer } from '../../../../domain/writing/check-answer.ts';
import { avoidedWord, givenText, inventions } from '../../../../domain/writing/check-writing.ts';
import { findFigures, figuresNotGiven } from '../../../../domain/writing/figures.ts';
import type { WriterInput, PosterCopy } from '../../../../domain/writing/idea.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import { TOPIC_KIND_NAMES } from '../../../../domain/writing/topic.ts';
import { plainText } from '../../../../domain/writing/unwrap.ts';
import { checkWithLink } from '../check-with-link.ts';
import type { Assignment, Draft, Memory } from '../writer.ts';
import { isCovered, layOut, tellsAll, type Terms } from './lay-out.ts';
import { noteOf } from './prompts.ts';

const HEADLINE_LENGTH = 140;
const DETAIL_LENGTH = 120;

/** A post as the model gave it: a text for each network or one for all, and a headline. */
export type Answer = Partial<Record<string, string>>;

export type Outcome = Draft | { problem: string };

/** All that a post about these topics may state. A day may be named in full, however the note put it. */
export function givenFor(input: WriterInput, { topics, day, occasion }: Assignment): string {
  const notes = topics.map((topic) => noteOf(topic));
  const days = notes
    .flatMap((note) => findDays(note, day))
    .map(({ date }) => `${longDay(date)} ${date.slice(0, 4)}`);
  return givenText(input, [
    ...notes,
    ...topics.flatMap(({ name, price, phone, place }) => [name, price, phone, place]),
    ...days,
    occasion?.name ?? '',
  ]);
}

/** The checked and finished wordings, or what was wrong with the answer. */
export function draftFrom(
  answer: Answer | undefined,
  input: WriterInput,
  assignment: Assignment,
  memory: Memory,
  terms: Terms,
): Outcome {
  const given = givenFor(input, assignment);
  const wordings: Draft['wordings'] = [];
  let opening = '';
  for (const network of assignment.networks) {
    const said = plainText(answer?.[network] || answer?.text || '');
    if (!said) return { problem: 'The answer was empty or cut off.' };
    const checked = checkAnswer(said, given, input, assignment.topics[0].kind);
    if ('problem' in checked) return checked;
    if (terms.opensOnly && findFigures(checked.text).some(({ kind }) => kind === 'price'))
      return { problem: 'Give no price: the list follows.' };
    // Advice from which a sentence was removed is asked for again, unless this is the last try.
    const [madeUp] =
      assignment.topics[0].kind === 'advice' && !terms.isLastTry ? inventions(said, given) : [];
    if (madeUp) return { problem: `It made up: ${madeUp}. Use no numbers, and promise nothing.` };
    opening ||= sentencesOf(checked.text)[0]?.trim() ?? '';
    const text = layOut(input, assignment, network, checked.text, terms);
    const [tooLong] = checkWithLink(input.brief, network, text);
    if (tooLong) return { problem: tooLong };
    if (memory.isRepeat(network, text)) return { problem: 'It repeats an earlier post.' };
    wordings.push({ network, text });
  }
  const lost = terms.isLastTry ? [] : lostFigures(assignment, wordings.map(({ text }) => text).join('\n'));
  if (lost.length > 0) return { problem: `It leaves out: ${lost.join(', ')}.` };

  const { angle, gist, variant, tone, language } = assignment;
  return {
    idea: { angle, gist, variant, tone, language },
    wordings,
    poster: posterFor(plainText(answer?.headline || opening), given, input, assignment),
  };
}

function lostFigures(assignment: Assignment, text: string): string[] {
  if (!tellsAll(assignment)) return [];
  const kept = findFigures(text);
  const needed = assignment.topics.flatMap((topic) => figuresNotGiven(noteOf(topic, true), kept));
  return needed
    .filter(
      ({ kind, text: figure }) => ['price', 'percent', 'link'].includes(kind) || /^\d{5,}$/.test(figure),
    )
    .map((figure) => figure.text);
}

function posterFor(
  said: string,
  given: string,
  input: WriterInput,
  { topics, phase, occasion, angle }: Assignment,
): PosterCopy {
  const [{ kind, name, price, date, details }] = topics;
  const isFit =
    wordsOf(said).length > 0 &&
    said.length <= HEADLINE_LENGTH &&
    inventions(said, given).length === 0 &&
    !avoidedWord(said, input);
  const isSecret = phase === 'tease' || occasion !== undefined;
  const own = isSecret || topics.length > 1 ? '' : name;
  const headline =
    (isFit && !/[#[]/.test(said) ? said.replace(/[.:,]$/, '') : '') ||
    own ||
    occasion?.name ||
    input.brand.name ||
    TOPIC_KIND_NAMES[kind];
  if (isSecret) return { kicker: '', headline, price: '', detail: '' };
  if (topics.length > 1) {
    const entries = topics.map((topic) => `${topic.name} ${topic.price}`.trim()).filter(Boolean);
    return { kicker: '', headline, price: '', detail: entries.join(' · ') };
  }
  const badge = kind === 'event' && date ? shortDay(date) : price;
  // A price must stand beside the name of what it buys.
  const namesIt = headline.toLowerCase().includes(name.toLowerCase());
  return {
    kicker: '',
    headline,
    price: angle === 'tip' && !name ? '' : badge,
    detail: !namesIt
      ? name
      : angle === 'offer' || angle === 'event'
        ? fewOf(details.filter((detail) => !isCovered(detail, headline)))
        : '',
  };
}

/** As many whole statements as a poster has room for. */
function fewOf(details: string[]): string {
  const said = details
    .filter((detail) => !findFigures(detail).some(({ kind }) => kind === 'phone'))
    .map((detail) => detail.replace(/\.$/, ''));
  while (said.join(' · ').length > DETAIL_LENGTH) said.pop();
  return said.join(' · ');
}
