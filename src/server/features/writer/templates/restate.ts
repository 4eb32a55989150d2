import { wordsOf } from '../../../../domain/text.ts';
import type { Commission } from '../../../../domain/writing/idea.ts';
import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { looksSwahili } from '../../../../domain/writing/swahili.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { asOf, dayName, findDays } from '../../../../domain/facts/days.ts';
import { say } from '../line.ts';
import { openWithCapital } from '../tidy.ts';
import { lastDay } from '../reading/kinds.ts';
import { STILL_AN_ORDER, withoutOrders } from '../reading/orders.ts';
import { understand } from '../reading/read.ts';
import { asStatement } from '../reading/statement.ts';
import { inStockSwahili } from './stock-swahili.ts';

const DATE_LABELS: Partial<Record<Topic['kind'], string>> = {
  offer: 'Offer ends | Ofa inaisha',
  event: 'Date: | Siku:',
  hiring: 'Apply by | Tuma maombi kufikia',
};

const keyWords = (text: string) => wordsOf(text.replace(pattern(PHONE, 'g'), 'phone'));

/** A statement with this share of its words in others says nothing new. */
const COVERED = 0.6;

/** Gives the share of a statement's words that these texts have. */
function shareIn(texts: string[]) {
  const known = new Set(texts.flatMap(keyWords));
  return (statement: string) => {
    const words = keyWords(statement);
    return words.filter((word) => known.has(word)).length / Math.max(1, words.length);
  };
}

/** A model may have left statements in the raw words, so those are read again. */
function allDetails({ brief }: Commission, topic: Topic): string[] {
  const { name, price, kind, words } = topic;
  const own = topic.details
    .flatMap((detail) => (words ? withoutOrders(detail) : detail).split('\n'))
    .filter((detail) => detail.trim() !== '' && !(words && STILL_AN_ORDER.test(detail)))
    .map((detail) => (words ? asStatement(detail, { isOfMoney: false }) : openWithCapital(detail.trim())));
  const again = words ? understand({ ...brief, instruction: words }, kind) : [];
  if (typeof again === 'string') return own;
  const closest = again.toSorted((a, b) => shareIn([b.name])(name) - shareIn([a.name])(name)).slice(0, 1);
  const read = (name ? closest : again).flatMap((each) => {
    const title = name ? '' : [each.name, price ? '' : each.price].filter(Boolean).join(': ');
    return [title, ...each.details].filter(Boolean);
  });
  const [inTopic, inFields, inRead] = [shareIn([name, price, ...own]), shareIn([name, price]), shareIn(read)];
  if (read.every((statement) => inTopic(statement) >= COVERED)) return own;
  return [
    ...new Set([
      ...read.filter((statement) => inFields(statement) < 1),
      ...own.filter((detail) => inRead(detail) < COVERED),
    ]),
  ];
}

/** The details with the topic's own day and phone number, which the user may have corrected. */
function corrected({ brief }: Commission, { kind, date, phone, price }: Topic, details: string[]): string[] {
  const phones: string[] = details.join('\n').match(pattern(PHONE, 'g')) ?? [];
  const [typed] = phones;
  const reached =
    phone && typed && !phones.includes(phone)
      ? details.map((detail) => detail.replace(typed, () => phone))
      : details;
  if (date === null || findDays([price, ...details].join('\n'), brief.day).some((day) => day.date === date))
    return reached;
  const last = lastDay(kind, details, brief.day);
  if (last) return reached.map((detail) => detail.replace(last.words, dayName(date, looksSwahili(detail))));
  const label = DATE_LABELS[kind];
  return label
    ? [...reached, `${say(label, brief.language)} ${dayName(date, brief.language === 'sw')}`]
    : reached;
}

/** The topic with all that there is to say of it, as it is true on the post's day. */
export function restate(commission: Commission, topic: Topic, day: string): Topic {
  const { brief } = commission;
  const details = corrected(commission, topic, allDetails(commission, topic));
  const current = { ...asOf({ ...topic, details, words: '' }, brief.day, day), words: topic.words };
  return brief.language === 'sw' ? { ...current, details: current.details.map(inStockSwahili) } : current;
}
