import type { Sending } from '../publisher.ts';
import { uploadedIds } from '../uploads.ts';

export interface Part {
  text: string;
  mediaIds: string[];
  /** The post that it answers. */
  parentId: string | undefined;
}

/** The part of the thread that is next to go. The media goes with the first. */
export function nextPart(sending: Sending): Part {
  const { text, options, published } = sending;
  if (published.length === 0) return { text, mediaIds: uploadedIds(sending), parentId: undefined };
  return {
    text: options.thread?.[published.length - 1] ?? '',
    mediaIds: [],
    // A part that only its owner confirmed has no id.
    parentId: published.findLast(({ remoteId }) => remoteId !== null)?.remoteId ?? undefined,
  };
}
