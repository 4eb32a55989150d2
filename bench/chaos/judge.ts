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
  /** What names it within its account, where that is not its `id`. */
  key?: string;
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
    // Most networks put the account or a kind in front of the post's own id.
    const remoteId = claim.shown?.remoteId?.split(/[_:/]/).at(-1);
    return (
      parts.every((part) => part.length > 0) &&
      (!remoteId || parts[0].some(({ id, key }) => (key ?? id) === remoteId))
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

/** A reply as its author wrote it, and as the product showed it at the end. No other reply has its text. */
export interface ReplyClaim {
  network: string;
  text: string;
  private: boolean;
  /** Undefined if the product shows no such reply. */
  state?: string;
  itemState?: string;
}

export const isReplySettled = ({ state }: ReplyClaim) => ['sent', 'unconfirmed'].includes(state);

/** A failed reply is sent again by its author, so one that was wrongly called failed shows as doubled. */
export function judgeReplies(claims: ReplyClaim[], record: { text: string; private: boolean }[]) {
  // X puts names before a reply's text.
  const isCopy = (claim: ReplyClaim, live: (typeof record)[number]) =>
    live.text.endsWith(claim.text) && live.private === claim.private;
  const copiesOf = (claim: ReplyClaim) => record.filter((live) => isCopy(claim, live)).length;
  const isOpenAgain = ({ state, itemState }: ReplyClaim) => state !== 'unconfirmed' || itemState === 'open';
  return {
    'Replies doubled': claims.filter((claim) => copiesOf(claim) > 1),
    'Replies lost': claims.filter((claim) => !isReplySettled(claim) || !isOpenAgain(claim)),
    'Replies marked sent, but not there': claims.filter(
      (claim) => claim.state === 'sent' && copiesOf(claim) === 0,
    ),
    'Replies left unconfirmed, but there': claims.filter(
      // Telegram never shows a bot its own messages, so only a person can settle one of those.
      (claim) => claim.state === 'unconfirmed' && copiesOf(claim) > 0 && claim.network !== 'telegram',
    ),
    'Replies there, but never written': record.filter((live) => !claims.some((claim) => isCopy(claim, live))),
  };
}
