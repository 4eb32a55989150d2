import type { Network } from '../networks/network.ts';
import { addDays, daysBetween } from '../time/dates.ts';
import type { Phase } from '../writing/idea.ts';
import { GOAL_SHAPES, inTimeOrder, type Goal, type PlanStep } from './campaigns.ts';
import { occasionsBetween, type Occasion, type OccasionId } from './occasions.ts';
import { bestHoursOfDay } from './plan-times.ts';

const [MORNING, NOON] = [8, 12];
const LUNCH_HOURS = [13, 12, 14];
const SHORTEST_WITH_TEASE = 4;
const LONGEST_TEASE = 10;
const SHORTEST_WITH_TWO_DAY_PHASES = 14;

export interface Outline {
  goal: Goal;
  firstDay: string;
  lastDay: string;
  platforms: Network[];
  postsPerWeek: number;
  occasions: OccasionId[];
}

/** The days of the sale itself, as far as the campaign's words give them. */
export interface SaleDays {
  from?: string | undefined;
  until?: string | undefined;
}

/** Spreads the cadence over the days. Every phase's first day gets a post, and so does the last day. */
export function layOutPlan(outline: Outline, bestHours: number[] = [], sale: SaleDays = {}): PlanStep[] {
  const { firstDay, lastDay, platforms, postsPerWeek, goal } = outline;
  const length = daysBetween(firstDay, lastDay) + 1;
  const dayOf = (date: string | undefined) => (date ? daysBetween(firstDay, date) : undefined);
  const phaseOn = phasesOf(goal, length, dayOf(sale.from), dayOf(sale.until));
  const step = (day: number, hour: number): PlanStep => ({
    localTime: `${addDays(firstDay, day)}T${String(hour).padStart(2, '0')}:00`,
    phase: phaseOn(day),
    platforms,
  });

  const [once, twice] = [bestHoursOfDay(bestHours, 1), bestHoursOfDay(bestHours, 2)];
  const early = [bestHours.find((hour) => hour < NOON) ?? MORNING];
  const lunch = LUNCH_HOURS.find((hour) => !twice.includes(hour)) ?? NOON;

  const steps: PlanStep[] = [];
  for (let day = 0; day < length; day += 1) {
    const isKey = day === 0 || day === length - 1 || phaseOn(day) !== phaseOn(day - 1);
    const owed = Math.min(2, Math.ceil(((day + 1) * postsPerWeek) / 7) - steps.length);
    // A launch should have the whole day, and a last call should leave time to act.
    const isEarly = phaseOn(day) === 'launch' || phaseOn(day) === 'last-call';
    const hours = owed === 2 ? twice : isEarly ? early : once;
    if (owed > 0 || isKey) steps.push(...hours.map((hour) => step(day, hour)));
  }

  const greetings = occasionsBetween(firstDay, lastDay)
    .filter(({ id, lastDate }) => outline.occasions.includes(id) && lastDate >= firstDay)
    .map(({ id, date }) => ({
      ...step(Math.max(0, daysBetween(firstDay, date)), lunch),
      occasion: id,
    }));
  return inTimeOrder([...steps, ...greetings]);
}

/** A sale is teased only before its first day, and has its last call on its last. */
function phasesOf(goal: Goal, length: number, first?: number, last?: number): (day: number) => Phase {
  const wanted = Math.min(LONGEST_TEASE, Math.max(1, Math.round(length * GOAL_SHAPES[goal].tease)));
  const usual = length < SHORTEST_WITH_TEASE ? 0 : wanted;
  const start = first ?? (last === undefined ? usual : 0);
  const tease = start < length ? Math.max(0, start) : usual;
  const end = last !== undefined && last >= tease ? Math.min(length, last + 1) : length;
  const span = length < SHORTEST_WITH_TWO_DAY_PHASES ? 1 : 2;
  return (day) => {
    if (day < tease) return 'tease';
    if (day < tease + span) return 'launch';
    return day < end - span || day >= end ? 'remind' : 'last-call';
  };
}

/** The plan this many days later. An occasion keeps its day. */
export function shiftPlan(plan: PlanStep[], days: number): PlanStep[] {
  const moved = ({ localTime }: PlanStep) => addDays(localTime.slice(0, 10), days) + localTime.slice(10);
  return inTimeOrder(plan.map((step) => (step.occasion ? step : { ...step, localTime: moved(step) })));
}

/** The step's occasion, as it falls nearest to the step: the user may have moved an estimated one. */
export function occasionOf({ localTime, occasion }: PlanStep): Occasion | undefined {
  if (!occasion) return undefined;
  const day = localTime.slice(0, 10);
  const distance = ({ date }: Occasion) => Math.abs(daysBetween(day, date));
  return occasionsBetween(addDays(day, -190), addDays(day, 190))
    .filter(({ id }) => id === occasion)
    .toSorted((a, b) => distance(a) - distance(b))[0];
}
