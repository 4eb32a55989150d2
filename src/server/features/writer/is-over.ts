import type { Outline } from '../../../domain/writing/idea.ts';
import type { Refusal } from './writer.ts';

export const IS_OVER: Refusal = {
  reason: 'Its date will have passed by the day of this post. Pick an earlier day, or correct the date.',
  ranOut: true,
};

/** An offer can still be posted after its last day, at its usual price. News cannot. */
export const isOver = ({ topics, day }: Outline): boolean =>
  topics.every(({ kind, date }) => kind !== 'offer' && date !== null && date < day);
