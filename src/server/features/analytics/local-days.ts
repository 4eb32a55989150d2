import type { Temporal } from 'temporal-polyfill';
import { inZone } from '../../../domain/time/in-zone.ts';

export type Day = Temporal.PlainDate;

export const dayOf = (time: Date, timeZone: string): Day => inZone(time, timeZone).toPlainDate();

export const startOf = (day: Day, timeZone: string) =>
  new Date(day.toZonedDateTime(timeZone).epochMilliseconds);

export const daysFrom = (first: Day, length: number): Day[] =>
  Array.from({ length }, (_, days) => first.add({ days }));
