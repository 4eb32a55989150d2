import type { Sending } from './publisher.ts';

export const countParts = ({ options }: Sending) => 1 + (options.thread?.length ?? 0);

/** The text of the part that is next to go. */
export const nextText = ({ text, options, published }: Sending) =>
  published.length === 0 ? text : (options.thread?.[published.length - 1] ?? '');

/** The part that the next one answers. A part that only its owner confirmed has no id. */
export const lastKnownPart = ({ published }: Sending) =>
  published.findLast(({ remoteId }) => remoteId !== null)?.remoteId ?? undefined;
