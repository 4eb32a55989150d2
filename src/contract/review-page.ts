import type { Outlet } from '../domain/networks/network.ts';
import type { PostOptions } from '../domain/networks/post-content.ts';
import type { Approval } from '../domain/posts/approval.ts';
import type { MediaItem } from './media.ts';

// All that the server gives the client's page to draw, and so all that a review link can show.

/** Begins the name of each post's note in the page's form. The post's id follows. */
export const NOTE_FIELD = 'note:';

export interface ReviewPreview {
  network: Outlet;
  name: string;
  handle: string | null;
  /** Other accounts on this network that get the same. */
  alsoOn: string[];
  text: string;
  options: PostOptions;
  media: (Pick<MediaItem, 'type' | 'thumbnailUrl' | 'altText' | 'width' | 'height' | 'durationMs'> & {
    url?: string;
  })[];
}

interface Decision {
  kind: 'approved' | 'changes';
  edition: number;
}

/** Where a post stands, as both its tile and its own page say. */
export interface ReviewEntry {
  id: string;
  version: number;
  /** Counted from 1, through all pages. */
  number: number;
  /** `waived` goes out unapproved: the team has taken back its need for approval. */
  reviewState: Approval | 'waived' | 'sent';
  /** `passed` goes out on approval; `unset` and `stale` wait for the team to give a time. */
  timing: 'ahead' | 'passed' | 'stale' | 'unset';
  scheduledTime: string;
  /** The version as a client counts it: from 1, and rising only when what is sent changes. */
  edition: number;
  /** The last decision made through this link. */
  own: (Decision & { note: string | null }) | null;
  /** The last one, if somebody else has decided since. Their note is not the client's to read. */
  other: (Decision & { by: string | null; isTeam: boolean }) | null;
}

export interface ReviewPost extends ReviewEntry {
  previews: ReviewPreview[];
  /** The ids of its neighbours. */
  previous: string | undefined;
  next: string | undefined;
}

export interface ReviewTile extends ReviewEntry {
  /** The text's first words. */
  start: string;
  picture: Pick<MediaItem, 'type' | 'thumbnailUrl'> | undefined;
  files: number;
  networks: Outlet[];
}

export interface Review {
  path: string;
  workspace: string;
  timeZone: string;
  expiresAt: string;
  total: number;
  counts: Record<Approval, number>;
  /** The posts that wait, on every page. */
  waiting: Pick<ReviewEntry, 'id' | 'version'>[];
  /** The page of the overview, or the one on which the opened post is. */
  page: number;
  pages: number;
  /** Empty while a post is opened. */
  tiles: ReviewTile[];
  opened: ReviewPost | undefined;
  justApproved?: number | undefined;
  justNoted?: number | undefined;
  /** Why the last form was refused. */
  problem?: string | undefined;
  /** Notes that were typed but could not be sent, by post. */
  unsent?: Map<string, string> | undefined;
}

/** Returns the whole document. With no review, it says that the link does not work, and gives back the notes typed on it. */
export type DrawReview = (review: Review | undefined, unsent?: Map<string, string>) => string;
