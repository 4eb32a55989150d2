import type { Plan } from '../billing/plans.ts';

/** From least to most; each includes those before it. */
export const SUPPORT_LEVELS = ['community', 'email', 'priority', 'chat'] as const satisfies Plan['support'][];
export type SupportLevel = (typeof SUPPORT_LEVELS)[number];

export const CHAT_SIDES = ['customer', 'support'] as const;
export type ChatSide = (typeof CHAT_SIDES)[number];

export const MAX_CHAT_LENGTH = 2000;
export const MAX_REASON_LENGTH = 300;

export const OFFICE_HOURS = 'Mon-Fri 9:00-17:00 EAT';
