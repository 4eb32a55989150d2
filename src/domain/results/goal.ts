/** Posts a week. */
export const DEFAULT_WEEKLY_GOAL = 5;
export const MAX_WEEKLY_GOAL = 500;
