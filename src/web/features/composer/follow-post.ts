import type { PostView } from '../../../contract/posts.ts';
import { isOwnSave, isRecord, isSame } from './compare.ts';
import type { Draft } from './draft.ts';
import { draftOf } from './outgoing.ts';

/** An unfinished edit, laid over the post as it is now. Where both changed one thing, it stays behind until its writer chooses. */
export function followPost(draft: Draft, post: PostView): Draft {
  if (post.version <= (draft.version ?? 0)) return draft;
  if (isOwnSave(post, draft)) return { ...draft, ...beginningAt(post) };
  const { merged, hasClash } = layOver(draft, post);
  if (hasClash) return draft;
  return { ...merged, hasFollowed: draft.hasFollowed || !isSame(contentOf(merged), contentOf(draft)) };
}

/** What the writer changed wins. All else, such as a time that was moved meanwhile, is the saved post's. */
export function layOver(draft: Draft, post: PostView): { merged: Draft; hasClash: boolean } {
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

function contentOf({ text, media, chosen, own, campaign, productIds, timing, time }: Draft) {
  return { text, media, chosen, own, campaign, productIds, timing, time };
}
