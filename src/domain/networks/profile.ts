/** What a network charges us for its API, in US dollars. */
export interface Prices {
  post: number;
  linkPost: number;
  /** An answer, without a link, to someone who mentioned the account. */
  reply: number;
  deletion: number;
  altText: number;
  postRead: number;
  userRead: number;
}

export interface NetworkNames {
  /** In a sentence. */
  short: string;
  /** On a platform card, and in lists of platforms. */
  card: string;
  /** In the `platform` field of a generated post. */
  post: string;
}

/** Who issues our app's credentials, and the settings that hold them. */
export interface AppProfile<Setting extends string = string> {
  vendor: string;
  id: Setting;
  secret: Setting;
  others?: readonly Setting[];
  /** Two of those others, of which neither may be set alone. */
  secondPair?: readonly [Setting, Setting];
}

/** The few facts about a network that any page may load. Its limits are in its rules, which are a larger download. */
export interface NetworkProfile {
  names: NetworkNames;
  /** What people call it in a brief or a spreadsheet, in lower case. */
  aliases: readonly string[];
  /** Names for spreadsheets only, because in a brief they may belong to a product, as in "for X Trail". */
  codes?: readonly string[];
  /** Its name is an ordinary word too, so the word alone does not show that the network is meant. */
  everydayName?: boolean;
  /** Absent where people bring credentials of their own, so that the site needs none. */
  app?: AppProfile;
  /** The setting that moves such a network's server to another address. */
  addressSetting?: string;
  /** The kinds of account between which a person chooses before the consent, with their labels. */
  accountKinds?: Record<string, string>;
  /** Its own yes-or-no fields in a post's `options`. */
  switches?: readonly string[];
  /** What a person must have there before they can connect, such as "a Page". */
  accountNeeded?: string;
  /** Connecting starts at this address of ours, in place of `platforms/connect`. */
  connectPath?: string;
  /** A network whose accounts hang on this one's, so that one consent can connect both. */
  linkedNetwork?: string;
  takesOnlyVideo?: boolean;
  /** A person must choose each post's settings, so no post is drafted for it unasked. */
  needsChoices?: boolean;
  prices?: Prices;
}

export const sameName = (name: string): NetworkNames => ({ short: name, card: name, post: name });
