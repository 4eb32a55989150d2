import type { Size } from '../../../domain/networks/fit-image.ts';
import type { Network } from '../../../domain/networks/network.ts';
import type { Place, PostOptions } from '../../../domain/networks/post-content.ts';
import type { Account } from './account.ts';

/** How a post reaches a network once, and only once. */
export interface Publisher<Prepared = void> {
  /** Everything before the post is public. Safe to repeat. Its result goes to `publish`, and is not stored. */
  prepare: (sending: Sending<Network>) => Promise<Prepared>;
  /** The one irreversible call. It is a method so that every publisher is also a `Publisher<unknown>`. */
  publish(this: void, sending: Sending<Network>, prepared: Prepared): Promise<Published | Accepted>;
  /** How many irreversible calls the post takes, one after another. Default: one. */
  countParts?: (sending: Sending<Network>) => number;
  /** Looks for the post after `publish` ended without a clear answer. */
  find: (sending: Sending<Network>, calledAt: Date) => Promise<Finding>;
  /** The post's address, where `publish` does not give it. */
  link?: (account: Account, remoteId: string) => Promise<string | undefined>;
  /** Adds a first comment. Called at most once, and its failure never fails the post. */
  comment?: (account: Account, remoteId: string, text: string, now: Date) => Promise<void>;
  /** What this account may choose for a post right now, where the network says so. */
  postingChoices?: (account: Account, now: Date) => Promise<PostingChoices>;
  /** The places that a post can name. An empty search gives the account's own. */
  places?: (account: Account, search: string) => Promise<FoundPlaces>;
}

export interface OutgoingImage {
  altText: string;
  size: Size;
  /** A JPEG fitted to the network. */
  read: () => Promise<Buffer>;
  /** An unguessable address of that JPEG, for networks that fetch it themselves. */
  publicUrl: (ticket?: string) => Promise<string>;
}

/** A video, or an animated GIF, in a form that the network takes. */
export interface OutgoingVideo {
  mimeType: string;
  bytes: number;
  durationMs: number | null;
  /** A converted copy keeps this shape, but may have fewer pixels. */
  size: Size;
  altText: string;
  /** The bytes from `start` up to, but not including, `end`. */
  read: (start: number, end: number) => Promise<Buffer>;
  /** An unguessable address of those bytes, which serves ranges, for networks that fetch them themselves. */
  publicUrl: () => string;
}

export type OutgoingFile = { image: OutgoingImage } | { video: () => Promise<OutgoingVideo> };

export type Progress = Record<string, unknown>;

/** One post on its way to one account. `Of` lets a network read its own switches in `options`. */
export interface Sending<Of extends Network = never> {
  account: Account;
  text: string;
  options: PostOptions<Of>;
  images: OutgoingImage[];
  /** Absent when the post has none. The first call can take minutes, if the video must be converted. */
  video?: () => Promise<OutgoingVideo>;
  /** Every image and video in the post's order, for networks that mix them. */
  files: OutgoingFile[];
  /** An unguessable address of the picture that was chosen as the video's cover. */
  cover?: () => Promise<string>;
  /** A ticket in the images' addresses tells whether the network has fetched any. `withdraw` is true if it has not, and now cannot. */
  tickets?: { issue: () => Promise<string>; withdraw: (ticket: string) => Promise<boolean> };
  /** The parts of a thread that are already live. `publish` and `find` concern the next one. */
  published: Published[];
  now: () => Date;
  /** What earlier steps stored, such as upload ids, so that a repeat resumes. */
  progress: () => Progress;
  saveProgress: (progress: Progress) => Promise<void>;
}

export interface Published {
  /** Null when the network confirms the post but does not say which it is. */
  remoteId: string | null;
  /** Where the network stores one post as several, such as an album's pictures, the ids of the rest. */
  otherIds?: string[];
  url?: string;
  /** The post is live, but not quite as asked. */
  warning?: string;
}

/** The network took the irreversible call and is still working; `find` tells how it ends. */
export interface Accepted {
  waitMs: number;
}

export type Finding =
  /** The network names our post, by the id of its upload. */
  | { kind: 'found'; post: Published }
  /** Posts like ours, made since the call, oldest first. `certain` when the network says that ours is live. `read` names every post that was fetched, where that is billed. */
  | { kind: 'candidates'; posts: Published[]; certain: boolean; read?: string[] }
  /** The network shows that the call had no effect, and that making it again cannot double the post. */
  | { kind: 'not-sent'; reason?: string }
  /** The network does not list this account's posts, so only a person can tell. */
  | { kind: 'cannot-look' }
  /** The network has the post and is still working on it. */
  | { kind: 'processing'; waitMs: number }
  /** The network says that the post will never be live. `code` is its own for the cause, and is logged. */
  | { kind: 'failed'; reason: string; code?: string | undefined };

export interface FoundPlaces {
  places: (Place & { address: string })[];
  searchRefused: boolean;
}

export interface PostingChoices {
  nickname: string;
  privacyLevels: string[];
  commentsDisabled: boolean;
  duetDisabled: boolean;
  stitchDisabled: boolean;
  maxVideoSeconds: number;
}
