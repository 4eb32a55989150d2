/** A delivery as it was scheduled, and as the product showed it at the end. */
export interface Claim {
  network: string;
  account: string;
  /** One text, or a thread's. No other delivery to this account has any of them. */
  texts: string[];
  shown?: { state: string; remoteId: string | null; partsPublished: number };
}

/** A post in the sandbox's record. */
export interface LivePost {
  id: string;
  network: string;
  account: string;
  text: string;
  comments: string[];
}

export const isSettled = ({ shown }: Claim) => ['published', 'failed', 'unconfirmed'].includes(shown?.state);

/** Holds the product's claims against the networks' record. Every list must come out empty. */
export function judge(claims: Claim[], record: LivePost[], refusals: Record<string, number>) {
  const keyOf = ({ network, account }: Claim | LivePost, text = '') => `${network} ${account} ${text}`;
  const copies = new Map<string, LivePost[]>();
  for (const post of record)
    copies.set(keyOf(post, post.text), [...(copies.get(keyOf(post, post.text)) ?? []), post]);
  const copiesOf = (claim: Claim) => claim.texts.map((text) => copies.get(keyOf(claim, text)) ?? []);
  const inState = (state: string) => claims.filter(({ shown }) => shown?.state === state);

  function isAsClaimed(claim: Claim): boolean {
    const parts = copiesOf(claim);
    // Facebook puts the Page's id in front of the post's.
    const remoteId = claim.shown?.remoteId?.split('_').at(-1);
    return (
      parts.every((part) => part.length > 0) && (!remoteId || parts[0].some(({ id }) => id === remoteId))
    );
  }
  const stoppedPartIsLive = (claim: Claim) => copiesOf(claim)[claim.shown.partsPublished].length > 0;

  // Only a network's refusal excuses a failure. The record counts refusals, but does not say whose they were.
  const excuses = { ...refusals };
  const unexcused = inState('failed').filter(({ network }) => !(excuses[network]-- > 0));
  const scheduled = new Set(claims.flatMap((claim) => claim.texts.map((text) => keyOf(claim, text))));

  return {
    Duplicates: claims.filter((claim) =>
      copiesOf(claim).some((part) => part.length > 1 || part[0]?.comments.length > 1),
    ),
    Lost: [...claims.filter((claim) => !isSettled(claim)), ...unexcused],
    'Marked published, but not there': inState('published').filter((claim) => !isAsClaimed(claim)),
    'Left unconfirmed, but there': inState('unconfirmed').filter(stoppedPartIsLive),
    'Marked failed, but there': inState('failed').filter(stoppedPartIsLive),
    'There, but never scheduled': record.filter((post) => !scheduled.has(keyOf(post, post.text))),
  };
}
