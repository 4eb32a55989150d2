import { isBlank, type Draft } from './draft.ts';
import { newKey } from './save.ts';

const THIS_TAB = newKey();

/** What the browser keeps for the composer. Its tabs share it. */
export interface Desk {
  /** Null until something is changed. */
  draft: Draft | null;
  /** Unfinished posts that made way for a new one, latest first. One with `openIn` made way for another tab's. */
  aside: (Draft & { openIn?: string | undefined })[];
  /** The tab that changed it last. */
  tab?: string | undefined;
}

export const setAside = (draft: Draft, aside: Desk['aside']) =>
  isBlank(draft) ? aside : [{ ...draft, openIn: undefined }, ...aside];

export const without = (draft: Draft, aside: Draft[]) =>
  aside.filter((other) => JSON.stringify(other) !== JSON.stringify(draft));

/** This tab's desk, ready to be stored over whatever is there: what another tab has typed meanwhile is set aside. */
export function takeOver(ours: Desk, { draft, aside = [], tab }: Partial<Desk>): Desk {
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
