/** What can need a user, most urgent first. */
export const NEED_KINDS = [
  'unconfirmed',
  'failed',
  'reminded',
  'reconnect',
  'questions',
  'held',
  'changes',
  'pending',
  'over-plan',
  'paused',
  'unconnected',
  'dry',
] as const;
export type NeedKind = (typeof NEED_KINDS)[number];
