import type { InboxItem } from '../../../contract/inbox.ts';
import type { Gap } from '../../../domain/answers/ready-answer.ts';
import type { Attachment, ItemKind } from '../../../domain/inbox/item.ts';
import type { Question } from '../../../domain/inbox/questions.ts';
import { countOf } from '../../../domain/text/words.ts';
import { DAY, HOUR, MINUTE } from '../../../domain/time/durations.ts';

export const KIND_NAMES: Record<ItemKind, string> = {
  comment: 'Comment',
  mention: 'Mention',
  message: 'Message',
};

export const QUESTION_NAMES: Record<Question, string> = {
  price: 'Price',
  stock: 'Stock',
  place: 'Place',
  delivery: 'Delivery',
  order: 'Order',
  payment: 'Payment',
};

export const ATTACHMENT_NAMES: Record<Attachment, string> = {
  image: 'a photo',
  video: 'a video',
  audio: 'a voice note',
  file: 'a file',
  sticker: 'a sticker',
  story: 'a story',
  post: 'a post',
  other: 'something',
};

/** What to check in a draft. `toBrand` is set where filling in the Brand page would close the gap. */
export const GAP_NOTES: Record<Gap, { note: string; toBrand?: string }> = {
  product: { note: 'It is not clear which product they mean.' },
  'guessed-product': { note: 'Check that this is the product they mean.' },
  price: { note: 'This product has no price.', toBrand: 'Add one' },
  'stated-price': { note: "This is the post's own price. Check that it still holds." },
  'other-price': { note: 'The post shows another price. Check which is right.' },
  variant: { note: 'Check that you have that size or colour.' },
  place: { note: 'Your place is not set.', toBrand: 'Add it' },
  delivery: { note: 'Your delivery terms are not set.', toBrand: 'Add them' },
  payment: { note: 'No till or paybill is set.', toBrand: 'Add one' },
};

export const nameOf = ({ author }: InboxItem) => author ?? 'A visitor';

export function timeAgo(time: string, now: Date): string {
  const passed = now.getTime() - Date.parse(time);
  return passed < MINUTE ? 'now' : `${lengthOf(passed, DAY)} ago`;
}

/** Hours are shown for up to two days, since they matter as a window closes. */
export const timeLeft = (until: string, now: Date) =>
  `${lengthOf(Math.max(Date.parse(until) - now.getTime(), 0), 2 * DAY)} left`;

function lengthOf(milliseconds: number, daysFrom: number): string {
  if (milliseconds < HOUR) return `${Math.floor(milliseconds / MINUTE)} min`;
  if (milliseconds < daysFrom) return `${Math.floor(milliseconds / HOUR)} h`;
  return countOf(Math.floor(milliseconds / DAY), 'day');
}
