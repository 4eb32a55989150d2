import { DAY } from '../time/durations.ts';

const NAMES = {
  'new-year': ["New Year's Day", 'Mwaka Mpya'],
  'idd-ul-fitr': ['Idd-ul-Fitr', 'Idd-ul-Fitr'],
  'good-friday': ['Good Friday', 'Ijumaa Kuu'],
  'easter-monday': ['Easter Monday', 'Jumatatu ya Pasaka'],
  labour: ['Labour Day', 'Siku ya Wafanyakazi'],
  'idd-ul-azha': ['Idd-ul-Azha', 'Idd-ul-Azha'],
  madaraka: ['Madaraka Day', 'Siku ya Madaraka'],
  mazingira: ['Mazingira Day', 'Siku ya Mazingira'],
  mashujaa: ['Mashujaa Day', 'Siku ya Mashujaa'],
  jamhuri: ['Jamhuri Day', 'Siku ya Jamhuri'],
  christmas: ['Christmas Day', 'Krismasi'],
  boxing: ['Boxing Day', 'Boxing Day'],
  'end-month': ['End month', 'Mwisho wa mwezi'],
  'back-to-school': ['Back to school', 'Kurudi shuleni'],
  'black-friday': ['Black Friday', 'Black Friday'],
} as const;

export type OccasionId = keyof typeof NAMES;
export const OCCASION_IDS = Object.keys(NAMES) as OccasionId[];

/** A day or stretch worth posting about. Dates are `YYYY-MM-DD`. */
export interface Occasion {
  id: OccasionId;
  kind: 'holiday' | 'season';
  name: string;
  swahiliName: string;
  date: string;
  lastDate: string;
  /** The day off, when a holiday falls on a Sunday. Greetings belong on `date`. */
  observed?: string;
  /** The gazette or the ministry fixes the real date, which can differ by some days. */
  estimated: boolean;
}

/** Days since 1 January 1970. */
type Day = number;

const [MONDAY, THURSDAY, SUNDAY] = [1, 4, 7];

// `Date.UTC` would read the years up to 99 as 1900 to 1999.
const dayOn = (year: number, month: number, day: number): Day =>
  new Date(0).setUTCFullYear(year, month - 1, day) / DAY;
const dateOf = (day: Day) => new Date(day * DAY).toISOString().slice(0, -14);

/** Everything that touches the days from `first` to `last`, earliest first. */
export function occasionsBetween(first: string, last: string): Occasion[] {
  const found: Occasion[] = [];
  // December's "end month" runs into January, so the year before is included.
  for (let year = Number(first.slice(0, 4)) - 1; year <= Number(last.slice(0, 4)); year += 1) {
    found.push(...holidaysOf(year), ...seasonsOf(year));
  }
  return found
    .filter(({ date, lastDate, observed }) => date <= last && (observed ?? lastDate) >= first)
    .toSorted((a, b) => a.date.localeCompare(b.date));
}

/** The Public Holidays Act's days, earliest first. One-off holidays cannot be known ahead. */
export function holidaysOf(year: number): Occasion[] {
  const on = (month: number, day: number) => dayOn(year, month, day);
  const easter = easterSunday(year);
  const general: [OccasionId, Day][] = [
    ['new-year', on(1, 1)],
    ['good-friday', easter - 2],
    ['easter-monday', easter + 1],
    ['labour', on(5, 1)],
    ['madaraka', on(6, 1)],
    ['mazingira', on(10, 10)],
    ['mashujaa', on(10, 20)],
    ['jamhuri', on(12, 12)],
    ['christmas', on(12, 25)],
    ['boxing', on(12, 26)],
    ...islamicDays(year, 10, 1).map((day): [OccasionId, Day] => ['idd-ul-fitr', day]),
  ];
  const taken = new Set(general.map(([, day]) => day));
  const holidays = general.map(([id, day]) => {
    const holiday = occasion(id, 'holiday', day, { estimated: id === 'idd-ul-fitr' });
    if (firstWeekday(day, SUNDAY) !== day) return holiday;
    let observed = day;
    while (taken.has(observed)) observed += 1;
    taken.add(observed);
    return { ...holiday, observed: dateOf(observed) };
  });
  const azha = islamicDays(year, 12, 10).map((day) =>
    occasion('idd-ul-azha', 'holiday', day, { estimated: true }),
  );
  return [...holidays, ...azha].toSorted((a, b) => a.date.localeCompare(b.date));
}

function seasonsOf(year: number): Occasion[] {
  const on = (month: number, day: number) => dayOn(year, month, day);
  const endMonths = Array.from({ length: 12 }, (_, index) =>
    occasion('end-month', 'season', on(index + 1, 25), { last: on(index + 2, 5) }),
  );
  // Terms have lately opened on these Mondays; the shopping is done in the week before.
  const terms = [on(1, 3), on(4, 25), on(8, 23)].map((earliest) => {
    const opening = firstWeekday(earliest, MONDAY);
    return occasion('back-to-school', 'season', opening - 7, {
      last: opening,
      estimated: true,
    });
  });
  const blackFriday = firstWeekday(on(11, 22), THURSDAY) + 1;
  return [...endMonths, ...terms, occasion('black-friday', 'season', blackFriday, {})];
}

function occasion(
  id: OccasionId,
  kind: Occasion['kind'],
  day: Day,
  { last = day, estimated = false }: { last?: Day; estimated?: boolean },
): Occasion {
  const [name, swahiliName] = NAMES[id];
  return { id, kind, name, swahiliName, date: dateOf(day), lastDate: dateOf(last), estimated };
}

function firstWeekday(from: Day, weekday: number): Day {
  return from + ((weekday - new Date(from * DAY).getUTCDay() + 7) % 7);
}

// Gauss's rule as Lichtenberg corrected it: the first Sunday after the paschal full moon.
function easterSunday(year: number): Day {
  const century = Math.floor(year / 100);
  const moonShift = 15 + Math.floor((3 * century + 3) / 4) - Math.floor((8 * century + 13) / 25);
  const cycle = year % 19;
  const age = (19 * cycle + moonShift) % 30;
  const correction = Math.floor((age + Math.floor(cycle / 11)) / 29);
  const fullMoon = dayOn(year, 3, 21) + age - correction;
  return firstWeekday(fullMoon + 1, SUNDAY);
}

// By the arithmetic Islamic calendar. Its year is 11 days short, so a feast can come twice in ours.
function islamicDays(year: number, month: number, day: number): Day[] {
  const epoch = dayOn(622, 7, 18);
  const nearest = Math.round(((year - 622) * 33) / 32);
  return [nearest - 1, nearest, nearest + 1]
    .map((hijri) => {
      const daysInYears = (hijri - 1) * 354 + Math.floor((11 * hijri + 3) / 30);
      return epoch + daysInYears + Math.ceil(29.5 * (month - 1)) + day - 1;
    })
    .filter((date) => new Date(date * DAY).getUTCFullYear() === year);
}
