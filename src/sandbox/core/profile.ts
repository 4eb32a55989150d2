type Names = { id: string; handle: string; name: string };

/** How a simulated network's accounts and website look. */
export type Profile = {
  name: string;
  /** An account is derived from these and its number, so only a count of accounts is stored. */
  idPrefix: string;
  idDigits: number;
  handle: (word: string) => string;
  /** Default: the words of the visitor's name, joined by underscores. */
  visitorHandle?: (usual: string) => string;
  /** How many of the named accounts it has. Default: all. */
  named?: number;
  /** The person behind an account, where that person can also post and has a feed. */
  administrator?: (account: Names) => Names;
  /** The path of its website inside the sandbox. */
  path: string;
  postPath: (post: { id: string; key?: string; account: { id: string; handle: string } }) => string;
  /** Default: the serial number alone. */
  commentId?: (
    serial: string,
    of: { postId?: string; parentId?: string; author: { id: string }; writtenAt: number },
  ) => string;
  /** Replies nest to any depth, and outlive what they answer. */
  repliesArePosts?: boolean;
  hasMessages?: boolean;
  /** A visitor can name the account in a post of their own. */
  hasMentions?: boolean;
  cannotHide?: boolean;
  /** The owner cannot be made to post in its own app, since that takes a file. */
  needsUpload?: boolean;
};
