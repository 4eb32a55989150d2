/** A plan with more posts than this writes a few to look at, before it spends the allowance on the rest. */
export const MAX_WITHOUT_PREVIEW = 31;
