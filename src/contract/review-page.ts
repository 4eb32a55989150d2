import type { Approval } from '../domain/approval.ts';
import type { Outlet } from '../domain/networks/network.ts';
import type { PostOptions } from '../domain/networks/post-content.ts';
import type { MediaItem } from './media.ts';

// All that the server gives the client's page to draw, and so all that a review link can show.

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

export interface ReviewPost {
  id: string;
  version: number;
  /** Counted from 1, through all pages. */
  number: number;
  /** `waived` goes out unapproved: the team has taken back its need for approval. */
  standing: Approval | 'waived' | 'sent';
  /** `passed` goes out on approval; `unset` and `stale` wait for the team to give a time. */
  timing: 'ahead' | 'passed' | 'stale' | 'unset';
  scheduledTime: string;
  /** The change last asked for through this link. */
  note: string | null;
  previews: ReviewPreview[];
}

export interface Review {
  path: string;
  workspace: string;
  timeZone: string;
  expiresAt: string;
  total: number;
  waiting: number;
  page: number;
  pages: number;
  posts: ReviewPost[];
  justApproved?: number | undefined;
  /** Why the last form was refused, with what was typed in it. */
  problem?: { message: string; postId?: string | undefined; note?: string } | undefined;
}

/** Gives the whole document. With no review, it says that the link does not work. */
export type DrawReview = (review: Review | undefined) => string;
