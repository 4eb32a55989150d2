/** The kinds of work that an actor may be limited to, whatever their role. None includes another. */
export const SCOPES = ['read', 'draft', 'publish', 'inbox'] as const;
export type Scope = (typeof SCOPES)[number];
