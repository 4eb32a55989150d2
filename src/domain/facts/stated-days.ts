import { addDays, datesOf, daysBetween, weekdayOf } from '../time/dates.ts';
import { DEAL, locateDays, meansAnyDay, type NamedDay } from './days.ts';
import { sentenceAround, type Span } from './passage.ts';
import { meansEveryWeek, promisesNextDay } from './routines.ts';
import { readStatedMonths } from './stated-months.ts';
import type { StatedDay } from './stated.ts';

const DEADLINE =
  /\b(?:until|till?|by|before|through|ends?|ending|expires?|deadline|closes?|hadi|mpaka|kabla ya|mwisho|inaisha)(?: (?:on|is|ni|the))?:? $/i;
const BEGINS = /\b(?:starts?|starting|begins?|opens?|launch(?:es)?|inaanza)(?: on)?:? $/i;
const LOOKS_BACK =
  /\b(?:thank\w*|asante\w*|was(?! (?:kes|kshs?|sh)? ?\d)|were(?! (?:kes|kshs?|sh)? ?\d)|came|had|since|tangu|founded|opened|launched|held|won|ended|started|began|born|happened|throwback|recap|ago|anniversary)\b/i;
const RANGE = /^ ?(?:[-–]|to|until|till|through|hadi|mpaka) ?$/i;
const INVITES =
  /^\W*(?:please )?(?:order|book|call|visit|get|grab|try|treat|shop|buy|start|come|pick|send|dm|message|text|reach|contact|talk|ask|back up|make|give|agiza|piga|njoo|jaribu|hifadhi|tip)\b/i;
const LIMITS = /\b(?:only|last|ends?|tu|pekee|mwisho)\b|\d ?[ap]m\b/i;
const HOURS = /\b(?:open|hours|closed|daily|weekly|tunafungua)\b/i;
const BEFORE_A_DATE = /\b(?:on|by|till?|until|before|from|to|ends?|date|deadline|valid|hadi|mpaka):? $/i;
/** A date that seems this many days after its post is read again from the day of typing, when it may just have passed. */
const FAR_AHEAD = 180;

export const spanOf = ({ at, words }: NamedDay): Span => ({ at, end: at + words.length });

export const isAbsolute = ({ form }: NamedDay): boolean =>
  form === 'dated' || form === 'slashed' || form === 'numbered';

const leadOf = (text: string, { at }: NamedDay) => text.slice(Math.max(0, at - 24), at);

/** Whether the words mean one particular day, and not any day, every week or a fraction. */
function meansOneDay(text: string, named: NamedDay): boolean {
  const { form, words } = named;
  const sentence = sentenceAround(text, spanOf(named)).text;
  if (form === 'slashed') return /^\D|\/.*\//.test(words) || BEFORE_A_DATE.test(leadOf(text, named));
  if (form === 'weekday' ? meansEveryWeek(text, named) : promisesNextDay(text, named)) return false;
  if (form === 'weekday')
    return (
      /\s/.test(words) ||
      DEADLINE.test(leadOf(text, named)) ||
      !(HOURS.test(sentence) && /\d ?[ap]m/i.test(sentence))
    );
  if (form !== 'stretch' && !/^(?:today|leo)$/i.test(words)) return true;
  if (LIMITS.test(sentence) || DEAL.test(sentence)) return true;
  return !meansAnyDay(text, named) && !sentence.endsWith('?') && !INVITES.test(sentence);
}

/** The particular days that a text names, as they are read on `day` if they were typed on `today`. */
export function locateParticularDays(text: string, day: string, today = day): NamedDay[] {
  return locateDays(text, day)
    .filter((named) => meansOneDay(text, named))
    .map((named) => {
      if (!isAbsolute(named) || daysBetween(day, named.date) < FAR_AHEAD) return named;
      return { ...named, date: locateDays(named.words, today)[0]?.date ?? named.date };
    });
}

/** The days on which "tomorrow", "on Friday" or "this week" still means the same. */
function trueBetween({ form, words, date }: NamedDay, saidOn: string): { from: string; until: string } {
  const monday = addDays(saidOn, -weekdayOf(saidOn));
  if (form === 'near') return { from: saidOn, until: saidOn };
  if (/month|mwezi/i.test(words))
    return { from: `${saidOn.slice(0, 7)}-01`, until: datesOf(saidOn.slice(0, 7)).at(-1) ?? saidOn };
  if (form === 'stretch' || /^next|ijayo$/i.test(words)) return { from: monday, until: addDays(monday, 6) };
  if (date < saidOn) return { from: addDays(date, 1), until: addDays(date, 7) };
  return { from: addDays(date, -6), until: date };
}

/** The days in a text by which it can go out of date. */
export function readStatedDays(text: string, day: string, today: string): StatedDay[] {
  const all = locateParticularDays(text, day, today);
  const latest = all.filter(isAbsolute).reduce((last, { date }) => (date > last ? date : last), '');
  const days = all.flatMap((named, index) => {
    const { words, date } = named;
    const [lead, next] = [leadOf(text, named), all[index + 1]];
    if (next && RANGE.test(text.slice(spanOf(named).end, next.at))) return [];
    if (!isAbsolute(named)) {
      const isGreeting = date === day && /\b(?:happy|it'?s|it is) $/i.test(lead);
      return {
        words,
        date,
        saidOn: day,
        ...(isGreeting ? { from: day, until: day } : trueBetween(named, day)),
      };
    }
    const sentence = sentenceAround(text, spanOf(named)).text;
    const isDeadline = DEADLINE.test(lead) || (DEAL.test(sentence) && !BEGINS.test(lead));
    const isExcused =
      named.isStart ||
      (date < day &&
        LOOKS_BACK.test(DEADLINE.test(lead) ? sentence.replace(/thank\w*|asante\w*/gi, '') : sentence)) ||
      (!isDeadline && (date < today || latest > date));
    return isExcused ? [] : { words, date, saidOn: day, from: null, until: date };
  });
  return [...days, ...readCountdowns(text, day), ...readStatedMonths(text, day, today)];
}

const COUNTDOWN =
  /\b(?:this (?:morning|afternoon|evening)|(?:asubuhi|jioni|usiku) h(?:ii|uu)|ends (?:at )?midnight|ends in (\d{1,2}) days?|(\d{1,2}) days? (?:to go|left))\b/gi;

/** Words that name no day, and yet are true on only one. */
function readCountdowns(text: string, day: string): StatedDay[] {
  return [...text.matchAll(COUNTDOWN)].flatMap(({ 0: words, 1: within, 2: left, index: at }) => {
    if (sentenceAround(text, { at, end: at + words.length }).text.endsWith('?')) return [];
    return { words, date: addDays(day, Number(within ?? left ?? 0)), saidOn: day, from: day, until: day };
  });
}

/** The first day of a sale whose last day is `until`, if the text gives one. */
export function firstDayOf(text: string, saidOn: string, until: string | null): string | null {
  const days = locateDays(text, saidOn).flatMap((named, index, all) => {
    const { words, date } = named;
    const [, first] = /(\d{1,2})(?:st|nd|rd|th)? ?(?:[-–]|to|hadi|mpaka|and|&|na) ?\d/i.exec(words) ?? [];
    if (first && named.form === 'dated') return `${date.slice(0, 8)}${first.padStart(2, '0')}`;
    if (/weekend|wknd|wikendi/i.test(words)) return addDays(date, -1);
    const next = all[index + 1];
    const opensRange = next !== undefined && RANGE.test(text.slice(spanOf(named).end, next.at));
    const isOneDay = /^ (?:only|tu|pekee)\b/i.test(text.slice(spanOf(named).end)) && named.form !== 'stretch';
    return named.isStart || opensRange || isOneDay || BEGINS.test(leadOf(text, named)) ? date : [];
  });
  return days.filter((date) => until === null || date <= until).toSorted()[0] ?? null;
}

/** Each day that a text names, with the first day of any stretch, in order. */
export function daysNamedIn(text: string, saidOn: string): string[] {
  return locateParticularDays(text, saidOn)
    .filter((named) => named.date >= saidOn || !LOOKS_BACK.test(sentenceAround(text, spanOf(named)).text))
    .flatMap(({ words, date }) => [firstDayOf(words, saidOn, date) ?? date, date])
    .toSorted();
}
