export const MAX_RUN_POSTS = 2500;
export const MAX_RUN_PAGE = 250;
export const RUN_LIFE_DAYS = 30;

/** A `planned` post has only its time; a `waiting` one has been asked for; a `spare` one has nothing to say. */
export const WORDING_STATES = ['planned', 'waiting', 'spare', 'failed', 'written', 'dropped'] as const;

export const RUN_FILTERS = ['all', 'unsaved', 'attention', 'incomplete', 'saved', 'dropped'] as const;
export type RunFilter = (typeof RUN_FILTERS)[number];

export const STOP_KINDS = ['cancelled', 'model_down', 'unusable', 'budget', 'plan_limit', 'error'] as const;

/** Why a run ended with posts still to write. */
export interface RunStop {
  kind: (typeof STOP_KINDS)[number];
  reason: string;
}

/** The model was unavailable through no fault of the user's, so using the templates instead is free. */
export const isOutage = (stop: RunStop | null | undefined) =>
  stop?.kind === 'model_down' || stop?.kind === 'budget';
