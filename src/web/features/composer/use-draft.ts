import { useMemo } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { PostView } from '../../../contract/posts.ts';
import { api } from '../../api/client.ts';
import { newKey } from '../../api/new-key.ts';
import { refresh } from '../../api/queries.ts';
import { readState, storeState, useStoredState } from '../../ui/stored-state.ts';
import { BLANK_DRAFT, isBlank, nextDraft, withMedia, type Draft } from './draft.ts';
import { removeWaiting, useWaitingPosts } from './outbox/outbox.ts';
import { draftOf } from './outgoing.ts';
import { rebaseDraft, mergeEdit } from './rebase-draft.ts';
import { setAside, mergeWithOtherTab, without, type StoredDrafts } from './stored-drafts.ts';

export type Change = (part: Partial<Draft> | ((draft: Draft) => Partial<Draft>)) => void;
export type DraftControls = ReturnType<typeof useDraft>;

/** The draft of a new post, or of changes to a saved one. Each is kept in the browser as it is typed. */
export function useDraft(post: PostView | undefined) {
  const name = post ? `compose:${post.id}` : 'compose';
  // If an edit of this post waits in the outbox, editing continues from it.
  const waiting = useWaitingPosts().findLast(({ submission }) => post && submission.edits?.id === post.id);
  const start = useMemo(
    (): Draft => (waiting ? { ...waiting.draft, unanswered: null } : post ? draftOf(post) : BLANK_DRAFT),
    [post, waiting],
  );
  const [stored, setStored] = useStoredState<StoredDrafts>(name, { draft: null, aside: [] });
  const shown = (kept: Draft | null) => (post ? rebaseDraft(kept ?? start, post) : (kept ?? start));
  const draft = shown(stored.draft);
  const update = (next: (current: Draft, aside: Draft[]) => Partial<StoredDrafts>) =>
    setStored((kept) => {
      const before = mergeWithOtherTab(kept, readState(name));
      return { ...before, ...next(shown(before.draft), before.aside) };
    });

  const change: Change = (part) =>
    update((current) => {
      const changed = { ...current, ...(typeof part === 'function' ? part(current) : part) };
      // What is written after everything was erased is another post.
      if (isBlank(changed)) return { draft: { ...changed, key: '', unanswered: null } };
      return {
        draft: { ...changed, key: changed.key || newKey(), unanswered: changed.unanswered && 'changed' },
      };
    });

  return {
    draft,
    aside: stored.aside,
    waiting,
    isChanged: stored.draft !== null,
    change,
    /** Records the state of a save, without marking the draft as changed since that save. */
    note: (part: Partial<Pick<Draft, 'key' | 'unanswered' | 'tried'>>) =>
      update((current) => ({ draft: { ...current, ...part } })),
    /** Changing a product's price also rewords the saved post. That is merged in, and not shown as a conflict. */
    reprice: async <Outcome>(setPrice: () => Promise<Outcome>): Promise<Outcome> => {
      if (!post) return setPrice();
      const read = () => api('GET /api/posts/:id', { params: { id: post.id } });
      const before = await read();
      const outcome = await setPrice();
      const now = await read();
      const [old, redrawn] = [filesOf(before), filesOf(now)];
      const renew = (media: MediaItem[]) =>
        media.map(
          (item) =>
            (old.length === redrawn.length && redrawn[old.findIndex(({ id }) => id === item.id)]) || item,
        );
      update((current) => {
        const mine = rebaseDraft(current, before);
        const isBehind = mine.version !== before.version;
        return { draft: isBehind ? mine : mergeEdit({ ...mine, ...withMedia(mine, renew) }, now).merged };
      });
      void refresh('GET /api/posts/:id');
      return outcome;
    },
    keepMine: () => update((current) => ({ draft: post ? mergeEdit(current, post).merged : current })),
    revert: () => update(() => ({ draft: null })),
    takeSaved: () => {
      if (waiting) removeWaiting(waiting.id);
      update(() => ({ draft: null }));
    },

    beginWith: (text: string) =>
      update((current, aside) =>
        current.text === text && text !== ''
          ? {}
          : {
              draft: { ...nextDraft(current), text, key: text && newKey() },
              aside: setAside(current, aside),
            },
      ),
    resume: (earlier: Draft) =>
      update((current, aside) => ({ draft: earlier, aside: setAside(current, without(earlier, aside)) })),
    discard: (earlier: Draft) => update((_, aside) => ({ aside: without(earlier, aside) })),

    finish: () => {
      const cleared = {
        ...mergeWithOtherTab(stored, readState(name)),
        draft: post ? null : nextDraft(draft),
      };
      // Stored at once: the user may have left the page while the save was on its way.
      storeState(name, cleared);
      setStored(cleared);
    },
  };
}

const filesOf = (post: PostView) => [...post.media, ...post.deliveries.flatMap(({ media }) => media ?? [])];
