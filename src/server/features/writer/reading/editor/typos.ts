import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';

const SHORTEST = 6;
/** Only in a long word is a missing vowel unlikely to be Kiswahili. */
const SHORTEST_FOR_VOWELS = 8;

const english = `\n${readFileSync(wordListPath, 'latin1')}\n`;
const isEnglish = (word: string) => english.includes(`\n${word}\n`);

/** The words that a typo may stand for: a letter doubled or not, two swapped, or a vowel left out. */
function slipsOf(word: string): string[] {
  return word.split('').flatMap((letter, at) => {
    const [before, next, after] = [word.slice(0, at), word.charAt(at + 1), word.slice(at + 1)];
    const vowels = word.length >= SHORTEST_FOR_VOWELS && after ? ['a', 'e', 'i', 'o', 'u'] : [];
    return at === 0
      ? []
      : [
          before + letter + letter + after,
          before + next + letter + after.slice(1),
          ...(letter === next && word.length > SHORTEST ? [before + after] : []),
          ...(/[aeiou]/.test(letter) ? [] : vowels.map((vowel) => before + vowel + letter + after)),
        ];
  });
}

/** The word, spelt right if it is no English word and one slip away from exactly one everyday one. */
export function withoutTypo(typed: string, everyday: Pick<Set<string>, 'has'>): string {
  return typed.replace(/^[a-z]+(?=[,.!?]*$)/, (word) => {
    if (word.length < SHORTEST || word.length > 20 || isEnglish(word)) return word;
    const isEveryday = (slip: string) => everyday.has(slip) || everyday.has(slip.replace(/s$/, ''));
    const [meant = word, other] = new Set(
      slipsOf(word).filter((slip) => isEveryday(slip) && isEnglish(slip)),
    );
    return other ? word : meant;
  });
}
