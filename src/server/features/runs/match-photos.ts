import { tellingWords } from '../../../domain/pick-media.ts';
import type { Media } from '../media/media.ts';

// They say how a thing is packed or pictured, and not what it is.
const NEUTRAL = new Set(
  'jar bottle pack packet box tray plate pair set piece front back side top close closeup view stock copy final edited fresh'.split(' '),
);

const stemsOf = (text: string) =>
  [...tellingWords(text).keys()].filter((stem) => !NEUTRAL.has(stem) && !/^(?:wa)?\d+$/.test(stem));

/** English names a thing last ("forest cake"), but before any "with"; Kiswahili before any "ya". */
const headOf = (name: string) =>
  stemsOf(name.split(/\s(?:with|for|on|in|from|ya|za|wa|la|vya|cha)\s|[,(]/i)[0] ?? '').findLast((stem) => !/\d/.test(stem));

/** Whether two names are of one thing: they end in the same noun, and one says nothing that the other does not. */
export function nameOneThing(a: string, b: string): boolean {
  const head = headOf(a);
  if (!head || head !== headOf(b)) return false;
  const [short = [], long = []] = [stemsOf(a), stemsOf(b)].toSorted((one, other) => one.length - other.length);
  return short.every((stem) => long.includes(stem));
}

/** The one of these names that a file's own name, tags or alt text say it shows. A doubt is a no. */
export function shownIn({ name, tags, altText }: Pick<Media, 'name' | 'tags' | 'altText'>, names: string[]): string | undefined {
  const fileName = name.replace(/\.\w+$/, '');
  const labels = [fileName, ...tags, tags.join(' '), altText.replace(/^(?:\w+ ){1,3}of /i, '')].filter(Boolean);
  const fitting = names.filter((one) => {
    const said = labels.filter((label) => headOf(label) === headOf(one));
    return said.length > 0 && said.every((label) => label === tags.join(' ') || nameOneThing(label, one)) && said.some((label) => nameOneThing(label, one));
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}
