import { mainAngle, type Angle, type WriterInput, type Outline } from '../../../../domain/writing/idea.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { inTone, interleave, type Line } from '../line.ts';
import * as event from './phrases/event-hooks.ts';
import { GREETINGS, PHASE_HOOKS } from './phrases/moment-hooks.ts';
import * as news from './phrases/news-hooks.ts';
import * as goods from './phrases/product-hooks.ts';
import { linesOfTrade } from './trades.ts';

const ROTATION: Angle[] = ['offer', 'tip', 'offer', 'question', 'offer', 'story', 'offer', 'behind'];

/** News of a death is posted with no heading and no reminder. */
const isGrave = ({ kind, details }: Topic): boolean =>
  kind === 'notice' &&
  /\b(?:burial|funeral|passed (?:away|on)|condolences?|rest in peace|mazishi|msiba|rambirambi)\b/i.test(
    details.join(),
  );

/** The angles that suit an outline, the one whose turn it is first. */
export function anglesFor(input: WriterInput, outline: Outline): Angle[] {
  const { topics, turn, phase, occasion } = outline;
  const main = mainAngle(outline);
  const sells = main === 'offer' || main === 'event';
  const greets: Angle[] = occasion && sells && (turn > 0 || phase) ? ['holiday'] : [];
  if (!sells || turn === 0 || topics.length > 1 || (phase && phase !== 'remind')) return [...greets, main];
  const turns = ROTATION.map((angle) => (angle === 'offer' ? main : angle));
  const due = [...turns.slice(turn % turns.length), ...turns];
  return [...greets, ...new Set(due)].filter((angle) => openingsFor(input, outline, angle).length > 0);
}

/** Every line that can open a post with this angle, those closest to the trade and tone first. */
export function openingsFor({ brief: { tone } }: WriterInput, outline: Outline, angle: Angle): Line[] {
  const { topics, phase, occasion, turn } = outline;
  const [{ kind, name, details }] = topics;
  if (angle === 'holiday') return occasion ? [GREETINGS[occasion.id]] : [];
  if (phase === 'tease') return PHASE_HOOKS.tease;
  if (isGrave(topics[0]) && turn > 0) return [];
  if (kind !== 'offer' && kind !== 'event') return (turn === 0 ? news.FIRST : news.AGAIN)[kind];
  if (phase && phase !== 'remind') return PHASE_HOOKS[phase];
  const reminders = phase ? PHASE_HOOKS.remind : [];
  if (kind === 'event') {
    // It may be a members' meeting or a fundraiser, so its first reminders are plain ones.
    return angle === 'event'
      ? [...(turn > 0 ? PHASE_HOOKS.remind : reminders), ...inTone(event.INVITATIONS, tone)]
      : [];
  }

  // Under "Our seedlings", an avocado is no fruit.
  const [heading = ''] = details;
  const trade =
    (heading.split(' ').length <= 2 ? linesOfTrade(heading) : undefined) ??
    linesOfTrade(topics.length === 1 ? name : '');
  // A trade's stock lines are too familiar for the formal tone.
  const patter = tone === 'formal' ? undefined : trade;
  if (angle === 'tip') return trade?.tips ?? [];
  if (angle === 'question') return [...(patter?.questions ?? []), ...inTone(goods.QUESTIONS, tone)];
  if (angle === 'story') return patter?.stories ?? [];
  if (angle === 'behind') return inTone(goods.BEHIND, tone);
  return angle === 'offer'
    ? interleave(reminders, interleave(inTone(goods.OFFERS, tone), patter?.offers ?? []))
    : [];
}
