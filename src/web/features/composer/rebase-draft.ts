import type { PostView } from '../../../contract/posts.ts';
import { isOwnSave, isRecord, isSame } from './compare.ts';
import type { Draft } from './draft.ts';
import { draftOf } from './outgoing.ts';

/** Merges an unfinished edit with the newest version of its post. On a conflict it keeps its old version, and the user chooses. */
export function rebaseDraft(draft: Draft, post: PostView): Draft {
  if (post.version <= (draft.version ?? 0)) return draft;
  if (isOwnSave(post, draft)) return { ...draft, ...beginningAt(post) };
  const { merged, hasClash } = mergeEdit(draft, post);
  if (hasClash) return draft;
  return { ...merged, hasFollowed: draft.hasFollowed || !isSame(contentOf(merged), contentOf(draft)) };
}

/** A three-way merge. What the user changed wins, and the rest, such as a time that was moved, comes from the saved post. */
export function mergeEdit(draft: Draft, post: PostView): { merged: Draft; hasClash: boolean } {
  let hasClash = !draft.base;
  function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
    if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
    if (isSame(mine, base)) return theirs;
    if (isRecord(base) && isRecord(mine) && isRecord(theirs))
      return Object.fromEntries(
        Object.keys({ ...mine, ...theirs }).map((key) => [key, merge(base[key], mine[key], theirs[key])]),
      );
    hasClash = true;
    return mine;
  }
  const [base, theirs] = [draftOf(draft.base ?? post), draftOf(post)].map(contentOf);
  const content = merge(base, contentOf(draft), theirs) as Partial<Draft>;
  return { merged: { ...draft, ...content, ...beginningAt(post) }, hasClash };
}

const beginningAt = (post: PostView) => ({ version: post.version, base: post, tried: [], unanswered: null });

function contentOf({ text, media, chosen, own, campaign, orderLink, productIds, timing, time }: Draft) {
  return { text, media, chosen, own, campaign, orderLink, productIds, timing, time };
}
