import { expect, it } from 'vitest';
import { nextOpening } from '../../src/domain/site/office-hours.ts';

const inNairobi = (time: string) => new Date(`2027-01-${time}+03:00`);

it.each([
  ['04T08:59', '04T09:00'],
  ['04T09:00', null],
  ['08T16:59', null],
  ['04T17:00', '05T09:00'],
  ['08T17:00', '11T09:00'],
  ['09T08:00', '11T09:00'],
  ['10T12:00', '11T09:00'],
])('at %s the office next opens at %s', (now, opens) => {
  expect(nextOpening(inNairobi(now))).toEqual(opens && inNairobi(opens));
});
