import type { Sending } from '../publisher.ts';
import { lastKnownPart, nextText } from '../thread-parts.ts';
import { uploadedIds } from '../uploads.ts';

export interface Part {
  text: string;
  mediaIds: string[];
  /** The post that it answers. */
  parentId: string | undefined;
}

/** The part of the thread that is next to go. The media goes with the first. */
export function nextPart(sending: Sending): Part {
  const mediaIds = sending.published.length === 0 ? uploadedIds(sending) : [];
  return { text: nextText(sending), mediaIds, parentId: lastKnownPart(sending) };
}
