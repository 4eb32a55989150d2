import { checkText } from '../../../../domain/networks/check-post.ts';
import type { Network } from '../../../../domain/networks/network.ts';
import { longDay, shortDay } from '../../../../domain/dates.ts';
import { wordsOf } from '../../../../domain/text.ts';
import { checkAnswer } from '../../../../domain/writing/check-answer.ts';
import { avoidedWord, givenText, inventions } from '../../../../domain/writing/check-writing.ts';
import { findFigures, strangers } from '../../../../domain/writing/figures.ts';
import type { Commission, PosterCopy } from '../../../../domain/writing/idea.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import { TOPIC_KIND_NAMES, type Topic } from '../../../../domain/writing/topic.ts';
import { plainText } from '../../../../domain/writing/unwrap.ts';
import { dayName, findDays } from '../days.ts';
import { finishPost } from '../finish-post.ts';
import type { Assignment, Draft, Memory } from '../writer.ts';
import { noteOf } from './prompts.ts';

const HEADLINE_LENGTH = 70;

/** A post as the model gave it: a text for each network or one for all, and a headline. */
export type Answer = Partial<Record<string, string>>;

/** All that a post about these topics may state. A day may be named in full, however the note put it. */
export function givenFor(commission: Commission, { topics, day, occasion }: Assignment): string {
  const notes = topics.map(noteOf);
  const days = notes
    .flatMap((note) => findDays(note, day))
    .map(({ date }) => `${longDay(date)} ${date.slice(0, 4)}`);
  return givenText(commission, [
    ...notes,
    ...topics.flatMap(({ name, price, phone, place }) => [name, price, phone, place]),
    ...days,
    occasion?.name ?? '',
  ]);
}

/** The checked and finished wordings. On the last try, a post that only leaves out a lesser figure will do. */
export function draftFrom(
  answer: Answer | undefined,
  commission: Commission,
  assignment: Assignment,
  memory: Memory,
  isLastTry: boolean,
): Draft | { problem: string } {
  const given = givenFor(commission, assignment);
  const wordings: Draft['wordings'] = [];
  for (const network of assignment.networks) {
    const said = answer?.[network] || answer?.text;
    if (!said) return { problem: 'The answer was empty or cut off.' };
    const checked = checkAnswer(plainText(said), given, commission, assignment.topics[0].kind);
    if ('problem' in checked) return checked;
    const text = fitted(commission, assignment, network, checked.text);
    const [tooLong] = checkText(network, text);
    if (tooLong) return { problem: tooLong };
    if (memory.isRepeat(network, text)) return { problem: 'It repeats an earlier post.' };
    wordings.push({ network, text });
  }
  const lost = isLastTry ? [] : lostFigures(assignment, wordings.map(({ text }) => text).join('\n'));
  if (lost.length > 0) return { problem: `It leaves out: ${lost.join(', ')}.` };

  const { angle, gist, variant, tone, language } = assignment;
  return {
    idea: { angle, gist, variant, tone, language },
    wordings,
    poster: posterFor(plainText(answer?.headline ?? ''), given, commission, assignment),
  };
}

const isPlain = ({ gist, phase, occasion, topics }: Assignment) =>
  !gist && phase !== 'tease' && !occasion && topics[0].kind !== 'advice';

function lostFigures(assignment: Assignment, text: string): string[] {
  if (!isPlain(assignment)) return [];
  const kept = findFigures(text);
  const needed = assignment.topics.flatMap((topic) => strangers(noteOf(topic), kept));
  return needed
    .filter(
      ({ kind, text: figure }) => ['price', 'percent', 'link'].includes(kind) || /^\d{5,}$/.test(figure),
    )
    .map((figure) => figure.text);
}

/** The body with the facts that it must state, less as many sentences as the network has no room for. */
function fitted(commission: Commission, assignment: Assignment, network: Network, body: string): string {
  const sentences = sentencesOf(body);
  const finish = () => {
    const kept = sentences.join('').replace(/ +\n/g, '\n').trim();
    const facts = assignment.topics.flatMap((topic) => missingFacts(topic, kept, commission, assignment));
    return finishPost(commission, assignment, network, [kept, facts.join('\n')].filter(Boolean).join('\n\n'));
  };
  const weight = (sentence: string) => findFigures(sentence).filter(({ kind }) => kind !== 'phone').length;
  const phone = assignment.topics[0].phone;
  const fits = (text: string) =>
    checkText(network, text).length === 0 && (!phone || !isPlain(assignment) || text.includes(phone));
  while (sentences.length > 1 && !fits(finish())) {
    const lightest = sentences.reduce(
      (least, sentence, at) =>
        at > 0 && (least === 0 || weight(sentence) <= weight(sentences[least] ?? '')) ? at : least,
      0,
    );
    sentences.splice(lightest, 1);
  }
  return finish();
}

/** An offer is no use without its name and price, or an event without its day. Each is added as its field has it. */
function missingFacts(
  topic: Topic,
  body: string,
  { brief }: Commission,
  { phase, occasion, day }: Assignment,
): string[] {
  if (phase === 'tease' || occasion) return [];
  const { kind, name, price, date } = topic;
  const said = new Set(wordsOf(body).map((word) => word.replace(/s$/, '')));
  const isNamed = wordsOf(name).some((word) => word.length > 2 && said.has(word.replace(/s$/, '')));
  const lacksPrice =
    price !== '' &&
    (strangers(price, findFigures(body)).length > 0 ||
      (findFigures(price).length === 0 && !body.includes(price)));
  const lacksDay = date !== null && !findDays(body, day).some((named) => named.date === date) && date >= day;
  const inSwahili = brief.language === 'sw';
  const until = kind === 'offer' ? (inSwahili ? 'Hadi ' : 'Until ') : '';
  return [
    kind === 'offer' && (lacksPrice || (name && !isNamed)) ? [name, price].filter(Boolean).join(': ') : '',
    lacksDay && (kind === 'offer' || kind === 'event') ? `${until}${dayName(date, inSwahili)}` : '',
  ].filter(Boolean);
}

function posterFor(
  said: string,
  given: string,
  commission: Commission,
  { topics, phase, occasion, angle }: Assignment,
): PosterCopy {
  const [{ kind, name, price, date }] = topics;
  const isFit =
    wordsOf(said).length > 0 &&
    said.length <= HEADLINE_LENGTH &&
    inventions(said, given).length === 0 &&
    !avoidedWord(said, commission);
  const isSecret = phase === 'tease' || occasion !== undefined;
  const own = isSecret || topics.length > 1 ? '' : name;
  const headline =
    (isFit && !/[#[]/.test(said) ? said.replace(/\.$/, '') : '') ||
    own ||
    occasion?.name ||
    commission.brand.name ||
    TOPIC_KIND_NAMES[kind];
  if (isSecret) return { kicker: '', headline, price: '', detail: '' };
  if (topics.length > 1)
    return {
      kicker: '',
      headline,
      price: '',
      detail: topics
        .map((topic) => `${topic.name} ${topic.price}`.trim())
        .filter(Boolean)
        .join(' · '),
    };
  const badge = kind === 'event' && date ? shortDay(date) : price;
  // A price must stand beside the name of what it buys.
  const namesIt = headline.toLowerCase().includes(name.toLowerCase());
  return { kicker: '', headline, price: angle === 'tip' && !name ? '' : badge, detail: namesIt ? '' : name };
}
