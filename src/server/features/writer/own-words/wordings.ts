import { pricesIn } from '../../../../domain/facts/prices.ts';
import type { Network } from '../../../../domain/networks/network.ts';
import { RULES } from '../../../../domain/networks/rules.ts';
import { mainAngle, type Angle, type WriterInput } from '../../../../domain/writing/idea.ts';
import { checkWithLink } from '../check-with-link.ts';
import { finishPost, isAvoided } from '../finish-post.ts';
import { pick, say } from '../line.ts';
import type { Assignment, Draft, Memory } from '../writer.ts';
import { isStockHeading, joinLines, WEIGHT, type BodyLine } from './body.ts';
import { isOverlong, withLongestCut } from './cut.ts';
import { ANSWER_PROMPTS, CLOSERS, MORE_TERMS, REMINDER_CLOSERS, TIP_LEAD } from './endings.ts';

/** One candidate opening for an idea. */
export interface OpeningChoice {
  angle: Angle;
  variant: number;
  opening: string;
  /** The post is the message itself, so its opening gives way before any statement does. */
  isPlain?: boolean;
}

/** The user's own statements under an opening, for each network, unless one has no room or has had them before. */
export function wordingsFor(
  input: WriterInput,
  assignment: Assignment,
  choice: OpeningChoice,
  lines: BodyLine[],
  memory: Pick<Memory, 'isRepeat'>,
): Pick<Draft, 'wordings'> | { failsOn: Network; isRepeat: boolean } {
  const shown = shownLines(assignment, choice, lines);
  const wordings: Draft['wordings'] = [];
  for (const network of assignment.networks) {
    const word = (hasCloser: boolean) => wordingFor(input, assignment, choice, network, shown, hasCloser);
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
  choice: OpeningChoice,
): string {
  if (choice.isPlain || choice.angle === 'holiday' || phase === 'tease') return '';
  const closers = kind === 'offer' || kind === 'event' ? CLOSERS[brief.tone] : REMINDER_CLOSERS;
  const closer = ['apology', 'thanks', 'introduction'].includes(kind)
    ? ''
    : say(pick(closers, turn + choice.variant), brief.language);
  return isAvoided(closer, brand) ? '' : closer;
}

/** The post for one network. Whole lines are left out, the least important first, or a long one is cut, until it fits. */
function wordingFor(
  input: WriterInput,
  assignment: Assignment,
  choice: OpeningChoice,
  network: Network,
  all: BodyLine[],
  hasCloser: boolean,
): string | undefined {
  const { language } = input.brief;
  const [topic] = assignment.topics;
  const isBrief = RULES[network].prefersShortText ?? false;
  const isAside = choice.angle !== mainAngle(assignment);
  let opening = choice.opening;
  if (isAside && choice.angle === 'tip') opening = `${say(TIP_LEAD, language)} ${opening}`;
  if (choice.angle === 'question' && !isBrief)
    opening = `${opening} ${say(pick(ANSWER_PROMPTS, choice.variant), language)}`;
  let closer = choice.angle === 'question' || !hasCloser ? '' : closerOf(input, assignment, choice);
  let lines = all;
  let note = '';

  const finish = () => {
    const body = [opening, joinLines(lines, topic), note, closer].filter(Boolean).join('\n\n');
    return checkWithLink(input.brief, network, body).length > 0
      ? undefined
      : finishPost(input, { ...assignment, angle: choice.angle }, network, body);
  };
  for (;;) {
    const text = finish();
    if (text !== undefined && checkWithLink(input.brief, network, text).length === 0) return text;
    const least = Math.min(...lines.map(({ weight }) => weight));
    if (closer) closer = '';
    else if (opening && choice.isPlain && topic.kind !== 'hiring') opening = '';
    else if (least >= WEIGHT.term && !choice.isPlain && isAside) return undefined;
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

/** The lines shown with this opening, before any is dropped to fit a network's limit. */
function shownLines(assignment: Assignment, choice: OpeningChoice, lines: BodyLine[]): BodyLine[] {
  if (assignment.phase === 'tease' || (choice.angle === 'holiday' && assignment.occasion?.kind === 'holiday'))
    return [];
  if (choice.isPlain) return lines;
  // The opening replaces a generic heading such as "New stock".
  return lines.filter(
    ({ block, text }) => block > 0 || !isStockHeading(text) || assignment.topics.length > 1,
  );
}
