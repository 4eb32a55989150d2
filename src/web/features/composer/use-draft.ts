import { useMemo } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { PostView } from '../../../contract/posts.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { storeState, useStoredState } from '../../ui/stored-state.ts';
import { BLANK_DRAFT, isBlank, nextDraft, withMedia, type Draft } from './draft.ts';
import { draftOf } from './outgoing.ts';
import { newKey } from './save.ts';

const MAX_SET_ASIDE = 10;

interface Desk {
  /** Null until something is changed. */
  draft: Draft | null;
  /** Unfinished posts that made way for a new one, latest first. */
  aside: Draft[];
}

export type Change = (part: Partial<Draft> | ((draft: Draft) => Partial<Draft>)) => void;
export type DraftControls = ReturnType<typeof useDraft>;

/** The draft of a new post, or of changes to a saved one. Each is kept in the browser as it is typed. */
export function useDraft(post: PostView | undefined) {
  const name = post ? `compose:${post.id}` : 'compose';
  const start = useMemo(() => (post ? draftOf(post) : BLANK_DRAFT), [post]);
  const [desk, setDesk] = useStoredState<Desk>(name, { draft: null, aside: [] });
  const draft = desk.draft ?? start;
  const update = (next: (current: Draft, aside: Draft[]) => Partial<Desk>) =>
    setDesk((before) => ({ ...before, ...next(before.draft ?? start, before.aside) }));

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
    aside: desk.aside,
    isChanged: desk.draft !== null,
    change,
    /** Records how a save stands, which is no change of the post. */
    note: (part: Partial<Pick<Draft, 'key' | 'unanswered' | 'version'>>) =>
      update((current) => ({ draft: { ...current, ...part } })),
    /** New alt text makes a new version of a post that needs approval. One's own is no conflict. */
    followAltText: async ({ id }: MediaItem) => {
      if (!post?.approval || !filesOf(post).some((file) => file.id === id)) return;
      await refresh('GET /api/posts/:id');
      update((current) => ({ draft: { ...current, version: current.version && current.version + 1 } }));
    },
    /** A new price that is set from here rewords the saved post too, which is no conflict either. */
    followPrice: async () => {
      if (!post) return;
      const now = await api('GET /api/posts/:id', { params: { id: post.id } });
      const [old, redrawn] = [filesOf(post), filesOf(now)];
      const renew = (media: MediaItem[]) =>
        media.map(
          (item) =>
            (old.length === redrawn.length && redrawn[old.findIndex(({ id }) => id === item.id)]) || item,
        );
      await refresh('GET /api/posts/:id');
      update((current) => ({
        draft: {
          ...current,
          ...withMedia(current, renew),
          version: current.version === post.version ? now.version : current.version,
        },
      }));
    },
    revert: () => update(() => ({ draft: null })),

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
      const cleared = { ...desk, draft: post ? null : nextDraft(draft) };
      // Stored at once: the user may have left the page while the save was on its way.
      storeState(name, cleared);
      setDesk(cleared);
    },
  };
}

const filesOf = (post: PostView) => [...post.media, ...post.deliveries.flatMap(({ media }) => media ?? [])];
const setAside = (draft: Draft, aside: Draft[]) =>
  isBlank(draft) ? aside : [draft, ...aside].slice(0, MAX_SET_ASIDE);
const without = (draft: Draft, aside: Draft[]) => aside.filter((other) => other !== draft);
