import { daysNamedIn, firstDayOf, readStatedDays } from '../../../domain/facts/stated-days.ts';
import type { SaleDays } from '../../../domain/planning/campaign-plan.ts';
import type { DateRange } from '../../../domain/time/dates.ts';
import type { Run, TopicRow } from '../runs/tables.ts';
import type { Campaign } from './tables.ts';

/** The days that a campaign speaks of: those in its own words, and any to which a topic has been corrected. */
export function saleDaysOf(
  { outline }: Campaign,
  run: Pick<Run, 'brief'> | undefined,
  topics: Pick<TopicRow, 'facts'>[],
  today: string,
): DateRange | null {
  const said = [outline.instruction, ...topics.flatMap(({ facts }) => facts.details)].join('\n');
  const days = [
    ...daysNamedIn(said, run?.brief.day ?? today),
    ...topics.flatMap(({ facts }) => facts.date ?? []),
  ];
  const [from, ...rest] = days.toSorted();
  return from ? { from, to: rest.at(-1) ?? from } : null;
}

/** The first and last day of a sale, as far as its words give them. */
export function readSaleDays({ goal, instruction }: Campaign['outline'], today: string): SaleDays {
  if (goal !== 'sale') return {};
  const from = firstDayOf(instruction, today, null) ?? undefined;
  const until = readStatedDays(instruction, today, today)
    .map(({ date }) => date)
    .toSorted()
    .at(-1);
  return { from, until: until === from && !/\b(?:only|tu|pekee)\b/i.test(instruction) ? undefined : until };
}
