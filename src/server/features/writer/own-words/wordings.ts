import type { Brand } from '../../../../domain/brand/brand.ts';
import { pricesIn } from '../../../../domain/facts/prices.ts';
import { checkText } from '../../../../domain/networks/check-post.ts';
import type { Network } from '../../../../domain/networks/network.ts';
import { RULES } from '../../../../domain/networks/rules.ts';
import { wordsOf } from '../../../../domain/text/words.ts';
import { mainAngle, type Angle, type WriterInput } from '../../../../domain/writing/idea.ts';
import { finishPost } from '../finish-post.ts';
import { pick, say } from '../line.ts';
import type { Assignment, Draft, Memory } from '../writer.ts';
import { isStockHeading, joinLines, WEIGHT, type BodyLine } from './body.ts';
import { isOverlong, withLongestCut } from './cut.ts';
import { ANSWER_PROMPTS, CLOSERS, MORE_TERMS, REMINDER_CLOSERS, TIP_LEAD } from './endings.ts';

/** One way to open an idea. */
export interface Take {
  angle: Angle;
  variant: number;
  opening: string;
  /** The post is the message itself, so its opening gives way before any statement does. */
  isPlain?: boolean;
}

const spaced = (text: string) => ` ${wordsOf(text).join(' ')} `;

export const isAvoided = (line: string, { avoidWords }: Brand): boolean =>
  avoidWords.some((word) => spaced(line).includes(spaced(word)));

/** The user's own statements under an opening, for each network, unless one has no room or has had them before. */
export function wordingsFor(
  input: WriterInput,
  assignment: Assignment,
  take: Take,
  lines: BodyLine[],
  memory: Pick<Memory, 'isRepeat'>,
): Pick<Draft, 'wordings'> | { failsOn: Network; isRepeat: boolean } {
  const shown = shownLines(assignment, take, lines);
  const wordings: Draft['wordings'] = [];
  for (const network of assignment.networks) {
    const word = (hasCloser: boolean) => wordingFor(input, assignment, take, network, shown, hasCloser);
    const isNew = (text: string | undefined): text is string =>
      text !== undefined && !memory.isRepeat(network, text);
    // A closing line is there only to set the post apart from an earlier one.
    const plain = word(false);
    const text = isNew(plain) ? plain : [word(true)].find(isNew);
    if (text === undefined) return { failsOn: network, isRepeat: plain !== undefined };
    wordings.push({ network, text });
  }
  return { wordings };
}

function closerOf(
  { brief, brand }: WriterInput,
  { topics: [{ kind }], turn, phase }: Assignment,
  take: Take,
): string {
  if (take.isPlain || take.angle === 'holiday' || phase === 'tease') return '';
  const closers = kind === 'offer' || kind === 'event' ? CLOSERS[brief.tone] : REMINDER_CLOSERS;
  const closer = ['apology', 'thanks', 'introduction'].includes(kind)
    ? ''
    : say(pick(closers, turn + take.variant), brief.language);
  return isAvoided(closer, brand) ? '' : closer;
}

/** The post for one network. Whole lines are left out, the least important first, or a long one is cut, until it fits. */
function wordingFor(
  input: WriterInput,
  assignment: Assignment,
  take: Take,
  network: Network,
  all: BodyLine[],
  hasCloser: boolean,
): string | undefined {
  const { language } = input.brief;
  const [topic] = assignment.topics;
  const isBrief = RULES[network].prefersShortText ?? false;
  const isAside = take.angle !== mainAngle(assignment);
  let opening = take.opening;
  if (isAside && take.angle === 'tip') opening = `${say(TIP_LEAD, language)} ${opening}`;
  if (take.angle === 'question' && !isBrief)
    opening = `${opening} ${say(pick(ANSWER_PROMPTS, take.variant), language)}`;
  let closer = take.angle === 'question' || !hasCloser ? '' : closerOf(input, assignment, take);
  let lines = all;
  let note = '';

  const finish = () => {
    const body = [opening, joinLines(lines, topic), note, closer].filter(Boolean).join('\n\n');
    return checkText(network, body).length > 0
      ? undefined
      : finishPost(input, { ...assignment, angle: take.angle }, network, body);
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
function shownLines(assignment: Assignment, take: Take, lines: BodyLine[]): BodyLine[] {
  if (assignment.phase === 'tease' || (take.angle === 'holiday' && assignment.occasion?.kind === 'holiday'))
    return [];
  if (take.isPlain) return lines;
  // The take's own opening stands in for a heading such as "New stock".
  return lines.filter(
    ({ block, text }) => block > 0 || !isStockHeading(text) || assignment.topics.length > 1,
  );
}
