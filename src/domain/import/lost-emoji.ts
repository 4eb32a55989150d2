// Excel's plain CSV has no emoji, and writes question marks in their place.

const ADVICE = 'Import the .xlsx file itself, or save it as "CSV UTF-8".';

/** Question marks that follow a word may be meant. So may any in a file that could have held an emoji. */
export function lostEmojiIn(text: string, holdsEmoji: boolean): { problem?: string; note?: string } {
  const standsAlone = /(?:^|[\s.,!:;(])\?\?/.test(text);
  if (standsAlone && !holdsEmoji)
    return { problem: `It has "??" where an emoji seems to have been lost. ${ADVICE}` };
  const isSuspect = standsAlone || text.includes('\uFFFD') || (!holdsEmoji && /\?\?|(?:^|\s)\?/.test(text));
  return isSuspect ? { note: `Check its question marks: "??" may be a lost emoji. If so: ${ADVICE}` } : {};
}

/** The same for a text before and after that loss. */
export const withoutLosable = (text: string) => text.normalize('NFKD').replace(/[^!->@-~]/g, '');
