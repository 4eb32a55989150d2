/** The kinds of work that an actor may be limited to, whatever their role. */
export const SCOPES = ['read', 'draft', 'publish', 'inbox'] as const;
export type Scope = (typeof SCOPES)[number];

/** Whoever may publish a post may also write one. No other scope includes another. */
export function scopesAllow(held: readonly Scope[], needed: Scope): boolean {
  return held.includes(needed) || (needed === 'draft' && held.includes('publish'));
}
