import { MONTH_WORDS } from '../date-words.ts';
import { NO, YES } from './cells.ts';
import type { Field } from './fields.ts';
import { readDate, readTime } from './read-date.ts';
import { OTHER_PLATFORMS, readPlatforms } from './read-platforms.ts';

const MONTH = MONTH_WORDS.flat()
  .map((name) => name.slice(0, 3))
  .join('|');
const DAY_WITHOUT_YEAR = new RegExp(
  `^(?:\\w+,? )?(?:\\d\\d?\\w{0,2}[ -](?:${MONTH})|(?:${MONTH})\\w* \\d\\d?\\b).{0,20}$`,
  'i',
);
const MEDIA_FILE = /\.(?:jpe?g|png|webp|gif|avif|heic|mp4|mov|m4v|webm)(?:$|[?#,;|])/i;
const MEDIA_HEADING = /image|img|photo|pic|video|media|creative|asset|visual|graphic|art|attach|file/i;

/** A bare number is a day only in the years that posts are planned for; others are prices. */
export function isDate(cell: string): boolean {
  const date = readDate(cell);
  return date !== undefined && (!/^[\d.,]+$/.test(cell.trim()) || (date.year >= 2020 && date.year <= 2040));
}

function namesPlatforms(cell: string): boolean {
  const { networks, others, isEvery } = readPlatforms(cell);
  const isOther = (name: string) => OTHER_PLATFORMS.includes(name.toLowerCase());
  return cell.length < 100 && (isEvery || networks.length > 0 || others.some(isOther));
}

/** What a column of an unknown heading seems to hold, where leaving that out would change its posts. */
export function guessField(heading: string, filled: string[]): Field | undefined {
  const mostly = (test: (cell: string) => boolean) =>
    filled.length > 0 && 2 * filled.filter(test).length >= filled.length;
  if (filled.every((cell) => YES.test(cell) || NO.test(cell))) {
    const { networks, others } = readPlatforms(heading);
    if (networks.length === 1 && others.length === 0 && filled.length > 0) return networks[0];
    if (!mostly((cell) => cell === 'X')) return undefined;
  }
  if (mostly((cell) => isDate(cell) || DAY_WITHOUT_YEAR.test(cell))) return 'date';
  if (mostly((cell) => !/^\d+(?:[.,]\d\d?)?$/.test(cell) && readTime(cell) !== undefined)) return 'time';
  if (mostly(namesPlatforms)) return 'platforms';
  if (mostly((cell) => MEDIA_FILE.test(cell))) return 'media';
  if (mostly((cell) => /^https?:\/\/\S+$/i.test(cell))) return MEDIA_HEADING.test(heading) ? 'media' : 'link';
  return mostly((cell) => /^#\p{L}/u.test(cell) && !/\s[^#\s]/.test(cell)) ? 'hashtags' : undefined;
}
