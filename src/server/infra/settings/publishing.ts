import { wholeNumber } from './kinds.ts';

export const publishingSettings = { LATE_HOLD_HOURS: wholeNumber(1, 720).default(6) };
