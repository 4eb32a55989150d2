import { newKey } from '../../api/new-key.ts';
import { isBlank, type Draft } from './draft.ts';

const THIS_TAB = newKey();

/** What the browser keeps for the composer. Its tabs share it. */
export interface StoredDrafts {
  /** Null until something is changed. */
  draft: Draft | null;
  /** Unfinished posts that were set aside, latest first. `openIn` names the tab that still has one open. */
  aside: (Draft & { openIn?: string | undefined })[];
  /** The tab that changed it last. */
  tab?: string | undefined;
}

export const setAside = (draft: Draft, aside: StoredDrafts['aside']) =>
  isBlank(draft) ? aside : [{ ...draft, openIn: undefined }, ...aside];

export const without = (draft: Draft, aside: Draft[]) =>
  aside.filter((other) => JSON.stringify(other) !== JSON.stringify(draft));

/** What this tab should store. If another tab has stored a different draft meanwhile, that draft is set aside and not lost. */
export function mergeWithOtherTab(
  ours: StoredDrafts,
  { draft, aside = [], tab }: Partial<StoredDrafts>,
): StoredDrafts {
  if (tab === undefined || tab === THIS_TAB) return { ...ours, tab: THIS_TAB };
  const others = aside.filter(({ openIn }) => openIn !== THIS_TAB);
  const isOther = draft && !isBlank(draft) && wordsOf(draft) !== (ours.draft && wordsOf(ours.draft));
  return {
    draft: ours.draft,
    aside: isOther ? [{ ...draft, openIn: tab }, ...others] : others,
    tab: THIS_TAB,
  };
}

const wordsOf = ({ text, media, own }: Draft) => JSON.stringify([text, media, own]);
