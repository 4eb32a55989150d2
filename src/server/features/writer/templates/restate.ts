import { asOf, dayName, findDays } from '../../../../domain/facts/days.ts';
import type { WriterInput } from '../../../../domain/writing/idea.ts';
import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { looksSwahili } from '../../../../domain/writing/swahili.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { say } from '../line.ts';
import { lastDay } from '../reading/kinds.ts';
import { openWithCapital } from '../tidy.ts';
import { inStockSwahili } from './stock-swahili.ts';

const DATE_LABELS: Partial<Record<Topic['kind'], string>> = {
  offer: 'Offer ends | Ofa inaisha',
  event: 'Date: | Siku:',
  hiring: 'Apply by | Tuma maombi kufikia',
};

/** The details with the topic's own day and phone number, which the user may have corrected. */
function corrected({ brief }: WriterInput, { kind, date, phone, price }: Topic, details: string[]): string[] {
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
export function restate(input: WriterInput, topic: Topic, day: string): Topic {
  const { brief } = input;
  const details = corrected(
    input,
    topic,
    topic.details.map((detail) => openWithCapital(detail.trim())).filter(Boolean),
  );
  const current = { ...asOf({ ...topic, details, words: '' }, brief.day, day), words: topic.words };
  return brief.language === 'sw' ? { ...current, details: current.details.map(inStockSwahili) } : current;
}
