import { NETWORK_NAMES, type Network } from '../../../../domain/networks/network.ts';
import { inputForIdea, mainAngle, type WriterInput } from '../../../../domain/writing/idea.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { isAvoided } from '../finish-post.ts';
import { IS_OVER, isOver } from '../is-over.ts';
import { pick, say } from '../line.ts';
import { bodyLines } from '../own-words/body.ts';
import { posterCopy } from '../own-words/poster.ts';
import { wordingsFor, type OpeningChoice } from '../own-words/wordings.ts';
import type { Assignment, Draft, Memory, Refusal } from '../writer.ts';
import { anglesFor, openingsFor } from './openings.ts';
import { PLAIN_OPENINGS } from './phrases/plain-openings.ts';
import { restate } from './restate.ts';
import { spoken } from './spoken.ts';
import { tradeOf } from './trades.ts';

/** Each try is compared with every earlier post, so they are few. */
const MAX_TRIES = 8;
const RAN_OUT =
  'There is nothing new left to say about this. Add a detail or another product to get more posts.';
const NOTHING_TO_SAY =
  'There is nothing to say about this on that day. Type the message as customers should read it.';

/** The ways to open a post, best first: the assigned one, then those that no earlier post has used. */
function openingChoicesFor(
  input: WriterInput,
  assignment: Assignment,
  earlier: string[],
  hasHeading: boolean,
): OpeningChoice[] {
  const { brief, brand } = input;
  const { topics, turn, phase } = assignment;
  const [{ name, details, kind }] = topics;
  const suited = anglesFor(input, assignment);
  const angles = new Set([
    ...(turn > 0 || suited.includes(assignment.angle) ? [assignment.angle] : []),
    ...suited,
  ]);
  // Each subject starts at another line, so that no two runs open alike.
  const offset = kind === 'offer' || kind === 'event' ? (name || details[0] || '').length : 0;
  const choices = [...angles].flatMap((angle) => {
    const lines = openingsFor(input, assignment, angle);
    return lines.map((_, step) => {
      const variant = (assignment.variant + step) % lines.length;
      const opening = say(pick(lines, variant + (phase ? 0 : offset)), brief.language);
      return { angle, variant, opening: brief.tone === 'formal' ? opening : spoken(opening) };
    });
  });
  const subject = (name || details[0] || '').slice(1, 40);
  const ofTopic = earlier.filter((text) => text.includes(subject));
  const lately = earlier.slice(0, 30);
  const isIn = (texts: string[], { opening }: OpeningChoice) => texts.some((text) => text.includes(opening));
  const unused = choices.filter((choice) => !isIn(ofTopic, choice) && !isAvoided(choice.opening, brand));
  const fresh = [
    ...unused.filter((choice) => !isIn(lately, choice)),
    ...unused.filter((choice) => isIn(lately, choice)),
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
      ? openingsFor(input, assignment, kind)
      : [];
  const opening = joke
    ? say(joke, brief.language)
    : // A notice is whatever could not be placed, so no heading is sure to suit it.
      isBare && !saysSo && kind !== 'notice'
      ? say(PLAIN_OPENINGS[kind][brief.tone === 'formal' ? 1 : 0], brief.language)
      : '';
  return [
    {
      angle: mainAngle(assignment),
      variant: 0,
      opening: isAvoided(opening, brand) ? '' : spoken(opening),
      isPlain: true,
    },
    ...fresh,
  ];
}

/** One idea in words, for each of its networks. Nothing is added to the memory. */
export function writeIdea(
  whole: WriterInput,
  given: Assignment,
  memory: Pick<Memory, 'earlier' | 'isRepeat'>,
): Draft | Refusal {
  const input = inputForIdea(whole, given);
  const { brief } = input;
  const [first, ...others] = given.topics;
  const current = (topic: Topic) => restate(input, topic, given.day);
  const assignment: Assignment = { ...given, topics: [current(first), ...others.map(current)] };
  const [{ kind, name }] = assignment.topics;
  const emoji = kind === 'offer' && brief.tone !== 'formal' ? (tradeOf(name)?.emoji ?? '') : '';
  const lines = bodyLines(assignment.topics, brief.language, emoji);
  if (isOver(assignment)) return IS_OVER;
  if (lines.length === 0) return { reason: NOTHING_TO_SAY, ranOut: true };

  let tooLongFor: Network | undefined;
  let hasFitted = false;
  const choices = openingChoicesFor(input, assignment, memory.earlier, lines[0]?.block === 0);
  for (const choice of choices.slice(0, MAX_TRIES)) {
    const worded = wordingsFor(input, assignment, choice, lines, memory);
    if ('failsOn' in worded) {
      if (worded.isRepeat) hasFitted = true;
      else tooLongFor = worded.failsOn;
      continue;
    }
    const { wordings } = worded;
    const { gist, tone, language } = given;
    const idea = {
      angle: choice.angle,
      variant: choice.variant,
      gist,
      ...(tone && { tone }),
      ...(language && { language }),
    };
    return { idea, wordings, poster: posterCopy(input, { ...assignment, ...idea }, choice.opening) };
  }
  return tooLongFor && !hasFitted
    ? {
        reason: `This is too long for ${NETWORK_NAMES[tooLongFor].short}. Break it into shorter sentences, or untick that account.`,
        ranOut: true,
      }
    : { reason: RAN_OUT, ranOut: true };
}
