import { reword } from '../../../domain/facts/reword.ts';
import { untruthsOf, type Untruth } from '../../../domain/facts/untruths.ts';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import { fitsPoster } from '../../../domain/posters/design.ts';
import type { Config } from '../../infra/config.ts';
import { problemsOf } from '../posts/content.ts';
import { passagesOf, withPassages, type Copy, type CopyFile } from '../posts/facts/copy.ts';
import type { When, WorkspaceFacts } from '../posts/facts/load-facts.ts';

/**
 * The copy as it is true on its day, or nothing if no rewording makes it so. `isSafe` says that nobody need read
 * it first. With `only`, other untruths stay.
 */
export function rewordCopy(
  { config, facts, network }: { config: Config; facts: WorkspaceFacts; network: Outlet },
  copy: Copy,
  when: When,
  only: (untruth: Untruth) => boolean = () => true,
): { copy: Copy; isSafe: boolean } | undefined {
  const untruths = untruthsOf(copy.stated, facts, when.day).filter(only);
  if (!copy.stated || untruths.length === 0) return { copy, isSafe: true };
  const reworded = reword(passagesOf(copy), copy.stated, facts, when, untruths);
  if (!reworded) return undefined;

  const { passages, stated, droppedIds } = reworded;
  const shows = (ids: string[]) => (file: CopyFile) =>
    facts.products.some(
      ({ id, mediaIds }) =>
        ids.includes(id) && mediaIds.includes(file.poster?.photoId ?? file.media?.id ?? ''),
    );
  const told = withPassages(copy, passages);
  const files = told.files.filter((file) => !shows(droppedIds)(file));
  // A photo that belongs to no product may show the one that is gone.
  const isKnown = (file: CopyFile) =>
    file.poster?.photoId === null || shows(stated.products.map(({ id }) => id))(file);
  const mended = { ...told, files, stated };
  if (!isStillSendable(config, network, copy, mended)) return undefined;
  return { copy: mended, isSafe: reworded.isSafe && (droppedIds.length === 0 || files.every(isKnown)) };
}

/** Whether a change leaves the copy within its network's rules and its posters' room, as far as it was before. */
export function isStillSendable(config: Config, network: Outlet, before: Copy, after: Copy): boolean {
  const faults = ({ text, options, files }: Copy) => {
    const content = { text, options, media: files.flatMap(({ media }) => media ?? []) };
    return problemsOf(config, network, content).length + missingFrom(network, content).length;
  };
  const found = faults(after);
  return (
    (found === 0 || found <= faults(before)) &&
    (after.text.trim() !== '' || before.text.trim() === '') &&
    after.files.every(({ poster }) => !poster || fitsPoster(poster.words))
  );
}
