/** How a simulated network's accounts and website look. */
export type Profile = {
  name: string;
  /** An account follows from these and its number, so a thousand of them cost one counter. */
  idPrefix: string;
  idDigits: number;
  handle: (word: string) => string;
  /** How many of the named accounts it has. Default: all. */
  named?: number;
  /** Where its website stands inside the sandbox. */
  path: string;
  postPath: (post: { id: string; account: { id: string; handle: string } }) => string;
};
