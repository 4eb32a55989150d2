/** Where a client keeps, for two days, what its network tells only once. It must hold nobody's words. */
export interface Notes {
  /** A note whose id is already under this topic is ignored. */
  keep: (topic: string, notes: { id: string }[]) => Promise<void>;
  read: (topic: string) => Promise<unknown[]>;
}
