import { PROFILES } from '../networks/network.ts';
import { MONTH_WORDS } from '../time/date-words.ts';
import { NO, NOT_READY, YES } from './cells.ts';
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
const DAY_AND_MONTH = /^(?:\w+,? )?\d\d?\/\d\d?(?: .{0,10})?$/;
const DAY_IN_WORDS =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|juma(?:tatu|nne|tano|mosi|pili)|alhamisi|ijumaa|today|tomorrow|kesho)(?:,? (?:at )?\d.{0,10})?$/i;
// A spreadsheet keeps 18:00 as 0.75, and nothing costs so little.
const PRICE = /^(?!0[.,])\d+(?:[.,]\d\d?)?$/;
const LONGEST_LABEL = 30;
const MEDIA_FILE = /\.(?:jpe?g|png|webp|gif|avif|heic|mp4|mov|m4v|webm)(?:$|[?#,;|])/i;
const MEDIA_HEADING = /image|img|photo|pic|video|media|creative|asset|visual|graphic|art|attach|file/i;

/** A bare number is a day only in the years that posts are planned for; others are prices. */
export function isDate(cell: string): boolean {
  const date = readDate(cell);
  return date !== undefined && (!/^[\d.,]+$/.test(cell.trim()) || (date.year >= 2020 && date.year <= 2040));
}

const isShort = (cell: string) => cell.length <= LONGEST_LABEL;

function namesPlatforms(cell: string): boolean {
  const { networks, others, isEvery } = readPlatforms(cell);
  const isOther = (name: string) => OTHER_PLATFORMS.includes(name.toLowerCase());
  return cell.length < 100 && (isEvery || networks.length > 0 || others.some(isOther));
}

/** One cell with an everyday word, as in a column of goods, is no sign of platforms. */
const surelyNamesNetwork = (cell: string) =>
  readPlatforms(cell).networks.some((network) => !PROFILES[network].everydayName);

/** What a column of an unknown heading seems to hold, where leaving that out would change its posts. */
export function guessField(heading: string, filled: string[], hasDates: boolean): Field | undefined {
  const mostly = (test: (cell: string) => boolean, cells = filled) =>
    cells.length > 0 && 2 * cells.filter(test).length >= cells.length;
  if (filled.every(isShort) && filled.some((cell) => NOT_READY.test(cell))) return 'draft';
  if (filled.every((cell) => YES.test(cell) || NO.test(cell))) {
    const { networks, others } = readPlatforms(heading);
    if (networks.length === 1 && others.length === 0 && filled.length > 0) return networks[0];
    if (!mostly((cell) => cell === 'X')) return undefined;
  }
  // In a plan that is half made, most cells may say "TBC" or "Newsletter". The few others still count.
  const isLabels = filled.every(isShort);
  const numbered = isLabels ? filled.filter((cell) => /\d/.test(cell)) : filled;
  if (mostly((cell) => isDate(cell) || DAY_WITHOUT_YEAR.test(cell), numbered)) return 'date';
  if (!hasDates && mostly((cell) => DAY_AND_MONTH.test(cell) || DAY_IN_WORDS.test(cell))) return 'date';
  if (mostly((cell) => !PRICE.test(cell) && readTime(cell) !== undefined, numbered)) return 'time';
  if (mostly(namesPlatforms)) return 'platforms';
  if (isLabels && filled.some(surelyNamesNetwork)) return 'platforms';
  const isFile = (cell: string) => MEDIA_FILE.test(cell);
  if (mostly(isFile) || (isLabels && filled.some(isFile))) return 'media';
  if (mostly((cell) => /^https?:\/\/\S+$/i.test(cell))) return MEDIA_HEADING.test(heading) ? 'media' : 'link';
  return mostly((cell) => /^#\p{L}/u.test(cell) && !/\s[^#\s]/.test(cell)) ? 'hashtags' : undefined;
}
