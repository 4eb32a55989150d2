import { checkText } from '../../../../domain/networks/check-post.ts';
import { NETWORK_NAMES, type Network } from '../../../../domain/networks/network.ts';
import { wordsOf } from '../../../../domain/text.ts';
import { commissionFor, type Angle, type Commission } from '../../../../domain/writing/idea.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { finishPost } from '../finish-post.ts';
import { pick, say } from '../line.ts';
import { pricesIn } from '../../../../domain/facts/prices.ts';
import type { Assignment, Draft, Memory, Refusal } from '../writer.ts';
import { isOverlong, withLongestCut } from './cut.ts';
import { bodyLines, isStockHeading, joinLines, WEIGHT, type BodyLine } from './body.ts';
import { anglesFor, mainAngle, openingsFor } from './openings.ts';
import {
  ANSWER_PROMPTS,
  CLOSERS,
  MORE_TERMS,
  PLAIN_OPENINGS,
  REMINDER_CLOSERS,
  TIP_LEAD,
} from './phrases/endings.ts';
import { posterCopy } from './poster.ts';
import { restate } from './restate.ts';
import { spoken } from './spoken.ts';
import { tradeOf } from './trades.ts';

/** Each try is compared with every earlier post, so they are few. */
const MAX_TRIES = 8;
const RAN_OUT =
  'There is nothing new left to say about this. Add a detail or another product to get more posts.';
const IS_OVER =
  'Its date will have passed by the day of this post. Pick an earlier day, or correct the date.';
const NOTHING_TO_SAY =
  'There is nothing to say about this on that day. Type the message as customers should read it.';

/** One way to open an idea. */
interface Take {
  angle: Angle;
  variant: number;
  opening: string;
  isPlain?: true;
}

const spaced = (text: string) => ` ${wordsOf(text).join(' ')} `;

/** The ways to open a post, best first: the assigned one, then those that no earlier post has used. */
function takesFor(
  commission: Commission,
  assignment: Assignment,
  earlier: string[],
  hasHeading: boolean,
): Take[] {
  const { brief, brand } = commission;
  const { topics, turn, phase } = assignment;
  const [{ name, details, kind }] = topics;
  const suited = anglesFor(commission, assignment);
  const angles = new Set([
    ...(turn > 0 || suited.includes(assignment.angle) ? [assignment.angle] : []),
    ...suited,
  ]);
  // Each subject starts at another line, so that no two runs open alike.
  const offset = kind === 'offer' || kind === 'event' ? (name || details[0] || '').length : 0;
  const takes = [...angles].flatMap((angle) => {
    const lines = openingsFor(commission, assignment, angle);
    return lines.map((_, step) => {
      const variant = (assignment.variant + step) % lines.length;
      const opening = say(pick(lines, variant + (phase ? 0 : offset)), brief.language);
      return { angle, variant, opening: brief.tone === 'formal' ? opening : spoken(opening) };
    });
  });
  const subject = (name || details[0] || '').slice(1, 40);
  const ofTopic = earlier.filter((text) => text.includes(subject));
  const lately = earlier.slice(0, 30);
  const isIn = (texts: string[], { opening }: Take) => texts.some((text) => text.includes(opening));
  const unused = takes.filter(
    (take) =>
      !isIn(ofTopic, take) && !brand.avoidWords.some((word) => spaced(take.opening).includes(spaced(word))),
  );
  const fresh = [
    ...unused.filter((take) => !isIn(lately, take)),
    ...unused.filter((take) => isIn(lately, take)),
  ];
  if (turn > 0 || phase) return fresh;

  const [first = ''] = details;
  const isBare =
    kind !== 'offer' || (name !== '' && !hasHeading && (details.length < 2 || topics.length > 1));
  const saysSo =
    /hiring|vacanc|nafasi|invited|karibisha|^(?:please|kindly|notice|tangazo|thank|happy|beware)/i.test(
      first,
    );
  const [joke] =
    brief.tone === 'funny' && (kind === 'offer' || kind === 'event')
      ? openingsFor(commission, assignment, kind)
      : [];
  const opening = joke
    ? say(joke, brief.language)
    : // A notice is whatever could not be placed, so no heading is sure to suit it.
      isBare && !saysSo && kind !== 'notice'
      ? say(PLAIN_OPENINGS[kind][brief.tone === 'formal' ? 1 : 0], brief.language)
      : '';
  const isAvoided = brand.avoidWords.some((word) => spaced(opening).includes(spaced(word)));
  return [
    { angle: mainAngle(assignment), variant: 0, opening: isAvoided ? '' : spoken(opening), isPlain: true },
    ...fresh,
  ];
}

function closerOf(
  { brief, brand }: Commission,
  { topics: [{ kind }], turn, phase }: Assignment,
  take: Take,
): string {
  if (take.isPlain || take.angle === 'holiday' || phase === 'tease') return '';
  const closers = kind === 'offer' || kind === 'event' ? CLOSERS[brief.tone] : REMINDER_CLOSERS;
  const closer = ['apology', 'thanks', 'introduction'].includes(kind)
    ? ''
    : say(pick(closers, turn + take.variant), brief.language);
  return brand.avoidWords.some((word) => spaced(closer).includes(spaced(word))) ? '' : closer;
}

/** The post for one network. Whole lines are left out, the least important first, or a long one is cut, until it fits. */
function wordingFor(
  commission: Commission,
  assignment: Assignment,
  take: Take,
  network: Network,
  all: BodyLine[],
  hasCloser: boolean,
): string | undefined {
  const { language } = commission.brief;
  const [topic] = assignment.topics;
  const isBrief = network === 'x' || network === 'tiktok';
  const isAside = take.angle !== mainAngle(assignment);
  let opening = take.opening;
  if (isAside && take.angle === 'tip') opening = `${say(TIP_LEAD, language)} ${opening}`;
  if (take.angle === 'question' && !isBrief)
    opening = `${opening} ${say(pick(ANSWER_PROMPTS, take.variant), language)}`;
  let closer = take.angle === 'question' || !hasCloser ? '' : closerOf(commission, assignment, take);
  let lines = all;
  let note = '';

  const finish = () => {
    const body = [opening, joinLines(lines, topic), note, closer].filter(Boolean).join('\n\n');
    return checkText(network, body).length > 0
      ? undefined
      : finishPost(commission, { ...assignment, angle: take.angle }, network, body);
  };
  for (;;) {
    const text = finish();
    if (text !== undefined && checkText(network, text).length === 0) return text;
    const least = Math.min(...lines.map(({ weight }) => weight));
    if (closer) closer = '';
    else if (opening && take.isPlain && topic.kind !== 'hiring') opening = '';
    else if (least >= WEIGHT.term && !take.isPlain && isAside) return undefined;
    else if (least >= WEIGHT.subject || (least >= WEIGHT.term && lines.some(isOverlong))) {
      const shorter = withLongestCut(lines);
      if (!shorter) return undefined;
      lines = shorter;
      note = say(MORE_TERMS[1], language);
    } else {
      const dropped = lines.findLast(({ weight }) => weight === least);
      lines = lines.filter((line) => line !== dropped);
      const isPriced = lines.some((line) => pricesIn(line.text).length > 0);
      if (least > WEIGHT.fact)
        note = say(MORE_TERMS[least === WEIGHT.term && isPriced && topic.kind === 'offer' ? 0 : 1], language);
    }
  }
}

/** The lines that a take shows, before any gives way to a network's limit. */
function selections(assignment: Assignment, take: Take, lines: BodyLine[]): BodyLine[][] {
  if (assignment.phase === 'tease' || (take.angle === 'holiday' && assignment.occasion?.kind === 'holiday'))
    return [[]];
  if (take.isPlain) return [lines];
  // The take's own opening stands in for a heading such as "New stock".
  return [
    lines.filter(({ block, text }) => block > 0 || !isStockHeading(text) || assignment.topics.length > 1),
  ];
}

/** One idea in words, for each of its networks. Nothing is added to the memory. */
export function writeIdea(
  whole: Commission,
  given: Assignment,
  memory: Pick<Memory, 'earlier' | 'isRepeat'>,
): Draft | Refusal {
  const commission = commissionFor(whole, given);
  const { brief } = commission;
  const [first, ...others] = given.topics;
  const current = (topic: Topic) => restate(commission, topic, given.day);
  const assignment: Assignment = { ...given, topics: [current(first), ...others.map(current)] };
  const [{ kind, name }] = assignment.topics;
  const emoji = kind === 'offer' && brief.tone !== 'formal' ? (tradeOf(name)?.emoji ?? '') : '';
  const lines = bodyLines(assignment.topics, brief.language, emoji);
  const isOver = assignment.topics.every(
    (topic) => topic.kind !== 'offer' && topic.date !== null && topic.date < given.day,
  );
  if (isOver) return { reason: IS_OVER, ranOut: true };
  if (lines.length === 0) return { reason: NOTHING_TO_SAY, ranOut: true };

  let tooLongFor: Network | undefined;
  let hasFitted = false;
  for (const take of takesFor(commission, assignment, memory.earlier, lines[0]?.block === 0).slice(
    0,
    MAX_TRIES,
  )) {
    const wordings: Draft['wordings'] = [];
    for (const network of assignment.networks) {
      // A closing line is there only to set the post apart from an earlier one.
      const tries = selections(assignment, take, lines).flatMap((shown) =>
        [false, true].map((hasCloser) => ({ shown, hasCloser })),
      );
      let text: string | undefined;
      let fits = false;
      for (const { shown, hasCloser } of tries) {
        const tried = wordingFor(commission, assignment, take, network, shown, hasCloser);
        fits ||= tried !== undefined;
        if (tried === undefined || memory.isRepeat(network, tried)) continue;
        text = tried;
        break;
      }
      if (!fits) tooLongFor = network;
      hasFitted ||= fits && text === undefined;
      if (text === undefined) break;
      wordings.push({ network, text });
    }
    if (wordings.length < assignment.networks.length) continue;
    const { gist, tone, language } = given;
    const idea = {
      angle: take.angle,
      variant: take.variant,
      gist,
      ...(tone && { tone }),
      ...(language && { language }),
    };
    return { idea, wordings, poster: posterCopy(commission, { ...assignment, ...idea }, take.opening) };
  }
  return tooLongFor && !hasFitted
    ? {
        reason: `This is too long for ${NETWORK_NAMES[tooLongFor].short}. Break it into shorter sentences, or untick that account.`,
        ranOut: true,
      }
    : { reason: RAN_OUT, ranOut: true };
}
