import type { PeopleTag } from '../../../domain/networks/post-content.ts';
import type { Draft } from './draft.ts';

type Files = { id: string }[];

/** A tag names its photo by position, so it must follow when the files are reordered, and go when its photo does. */
export function withTagsMoved(before: Draft, change: Partial<Draft>): Partial<Draft> {
  const after = { ...before, ...change };
  const own = Object.entries(after.own).map(([key, overrides]) => {
    const { peopleTags, ...options } = overrides.options;
    if (!peopleTags) return [key, overrides] as const;
    const moved = moveTags(
      peopleTags,
      before.own[key]?.media ?? before.media,
      overrides.media ?? after.media,
    );
    return [
      key,
      { ...overrides, options: { ...options, ...(moved.length > 0 && { peopleTags: moved }) } },
    ] as const;
  });
  return { ...change, own: Object.fromEntries(own) };
}

function moveTags(tags: PeopleTag[], before: Files, after: Files): PeopleTag[] {
  return tags.flatMap((tag) => {
    const file = after.findIndex(({ id }) => id === before[tag.file ?? 0]?.id);
    if (file >= 0) return { ...tag, file };
    // With as many files as before, a poster has taken its photo's place.
    return after.length < before.length ? [] : tag;
  });
}
