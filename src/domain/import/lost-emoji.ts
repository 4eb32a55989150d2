// Excel's plain CSV has no emoji, and writes question marks in their place.

const ADVICE = 'Import the .xlsx file itself, or save it as "CSV UTF-8".';

/** Question marks are taken as intended if they follow a word, or if the file's encoding can hold emoji. */
export function lostEmojiIn(text: string, holdsEmoji: boolean): { problem?: string; note?: string } {
  const standsAlone = /(?:^|[\s.,!:;(])\?\?/.test(text);
  if (standsAlone && !holdsEmoji)
    return { problem: `It has "??" where an emoji seems to have been lost. ${ADVICE}` };
  const isSuspect = standsAlone || text.includes('\uFFFD') || (!holdsEmoji && /\?\?|(?:^|\s)\?/.test(text));
  return isSuspect ? { note: `Check its question marks: "??" may be a lost emoji. If so: ${ADVICE}` } : {};
}

/** Gives the same result for a text before and after Excel has lost its emoji. */
export const withoutLosable = (text: string) => text.normalize('NFKD').replace(/[^!->@-~]/g, '');
