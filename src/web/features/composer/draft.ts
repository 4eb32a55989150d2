import type { MediaItem } from '../../../contract/media.ts';
import type { PostView } from '../../../contract/posts.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import type { Input } from '../../api/client.ts';

export type Content = Omit<Input<'PUT /api/posts/:id'>['body'], 'version'> &
  Pick<Input<'POST /api/save-post'>['body'], 'platform'>;

export type Timing = 'slot' | 'now' | 'time' | 'draft';

/** What is particular to one account. Its text and media are null while the shared ones apply. */
export interface Overrides {
  text: string | null;
  media: MediaItem[] | null;
  options: PostOptions;
}

/** A post as it is being written. Plain data, so that it can be stored. */
export interface Draft {
  text: string;
  media: MediaItem[];
  /** Account keys; null until the user chooses. */
  chosen: string[] | null;
  /** By account key. Kept when the account is unticked, so that a wrong tap loses nothing. */
  own: Record<string, Overrides>;
  /** The campaign of the UTM tags, which can be empty; null for no tags. */
  campaign: string | null;
  /** Whether it gets an order link, on each account whose own options do not say. */
  orderLink?: boolean | undefined;
  timing: Timing;
  /** An ISO instant, or empty. */
  time: string;
  /** Absent until the user chooses. */
  needsApproval?: boolean;
  /** Absent in a draft that an earlier release kept. */
  productIds?: string[] | undefined;
  /** The idempotency key. Empty until something is written. */
  key: string;
  /** Null unless a save got no answer. Then it says whether the draft has been changed since that save. */
  unanswered: 'same' | 'changed' | null;
  /** The version of the saved post that this edits. */
  version: number | null;
  /** The saved post at that version: the base for merging the user's changes with anyone else's. */
  base?: PostView | undefined;
  /** What earlier saves of this edit sent, if they may have arrived. */
  tried?: Content[] | undefined;
  /** Set once someone else's change to the saved post has been merged in. */
  hasFollowed?: boolean;
}

export const NO_OVERRIDES: Overrides = { text: null, media: null, options: {} };

export const BLANK_DRAFT: Draft = {
  text: '',
  media: [],
  chosen: null,
  own: {},
  campaign: null,
  timing: 'slot',
  time: '',
  key: '',
  unanswered: null,
  version: null,
};

/** The next post goes to the same accounts, with the same tags and order link. */
export const nextDraft = ({ chosen, campaign, orderLink }: Draft): Draft => ({
  ...BLANK_DRAFT,
  chosen,
  campaign,
  orderLink,
});

export function isBlank({ text, media, own }: Draft): boolean {
  return [{ text, media, options: {} }, ...Object.values(own)].every(
    (part) => !part.text?.trim() && !part.media?.length && Object.keys(part.options).length === 0,
  );
}

/** Changes the shared files and every account's own. */
export function withMedia({ media, own }: Draft, renew: (media: MediaItem[]) => MediaItem[]): Partial<Draft> {
  const renewed = Object.entries(own).map(
    ([key, part]) => [key, { ...part, media: part.media && renew(part.media) }] as const,
  );
  return { media: renew(media), own: Object.fromEntries(renewed) };
}
