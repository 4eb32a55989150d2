import { replyLength, replyLimitOf } from '../networks/inbox.ts';
import type { Network } from '../networks/network.ts';

/** As many of the first sentences as the network takes in one reply. */
export function fitAnswer(sentences: string[], network: Network, isPrivate: boolean): string {
  const limit = replyLimitOf(network, isPrivate);
  const beginnings = sentences.map((_, at) => sentences.slice(0, at + 1).join(' '));
  return beginnings.findLast((text) => !limit || replyLength(network, limit, text) <= limit.max) ?? '';
}
