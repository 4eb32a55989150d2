import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutPlan, occasionOf, type Outline } from '../../src/domain/planning/campaign-plan.ts';
import { GOALS, MAX_CAMPAIGN_DAYS, MAX_PLAN_STEPS } from '../../src/domain/planning/campaigns.ts';
import { OCCASION_IDS } from '../../src/domain/planning/occasions.ts';
import { addDays } from '../../src/domain/time/dates.ts';
import { PHASES } from '../../src/domain/writing/idea.ts';

const WEEK: Outline = {
  goal: 'sale',
  firstDay: '2027-05-28',
  lastDay: '2027-06-03',
  platforms: ['x'],
  postsPerWeek: 3,
  occasions: [],
};

it('gives each phase a post, and an occasion its own', () => {
  const plan = layOutPlan({ ...WEEK, occasions: ['madaraka', 'end-month', 'christmas'] });
  expect(plan.map(({ localTime, phase, occasion }) => `${localTime.slice(5)} ${occasion ?? phase}`)).toEqual([
    '05-28T13:00 end-month',
    '05-28T19:00 tease',
    '05-29T08:00 launch',
    '05-30T19:00 remind',
    '06-01T13:00 madaraka',
    '06-03T08:00 last-call',
  ]);
  expect(plan.map((step) => occasionOf(step)?.date).filter(Boolean)).toEqual(['2027-05-25', '2027-06-01']);
});

it.each([
  [[10], 3, '13:00 10:00 10:00 10:00 10:00'],
  [[13, 7], 3, '12:00 13:00 07:00 13:00 07:00'],
  [[21], 14, '13:00 19:00 21:00 19:00 21:00'],
])('takes the best hours %j at %i posts a week', (bestHours, postsPerWeek, expected) => {
  const plan = layOutPlan({ ...WEEK, postsPerWeek, occasions: ['end-month'] }, bestHours);
  const greetingFirst = [...plan.filter((step) => step.occasion), ...plan.filter((step) => !step.occasion)];
  expect(
    greetingFirst
      .slice(0, 5)
      .map(({ localTime }) => localTime.slice(11))
      .join(' '),
  ).toBe(expected);
});

it('keeps its days, its order of phases and about its cadence, whatever they are', () => {
  const [lengths, cadences] = [MAX_CAMPAIGN_DAYS, 14].map((max) => fc.integer({ min: 1, max }));
  fc.assert(
    fc.property(fc.constantFrom(...GOALS), lengths, cadences, (goal, length, postsPerWeek) => {
      const lastDay = addDays(WEEK.firstDay, length - 1);
      const plan = layOutPlan({ ...WEEK, goal, lastDay, postsPerWeek, occasions: [...OCCASION_IDS] });
      const own = plan.filter(({ occasion }) => !occasion);
      const phases = [...new Set(own.map(({ phase }) => phase))];
      const owed = Math.ceil((length * postsPerWeek) / 7);

      expect([plan[0], plan.at(-1)].map(({ localTime }) => localTime.slice(0, 10))).toEqual([
        WEEK.firstDay,
        lastDay,
      ]);
      expect(phases).toEqual(length >= 4 ? PHASES : PHASES.filter((phase) => phases.includes(phase)));
      expect(own.length).toBeGreaterThanOrEqual(owed);
      expect(own.length).toBeLessThanOrEqual(owed + PHASES.length);
      expect(plan.length).toBeLessThanOrEqual(MAX_PLAN_STEPS);
    }),
  );
});
