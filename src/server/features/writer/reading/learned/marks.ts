import { readFileSync } from 'node:fs';
import { capitalise } from '../../../../../domain/text.ts';
import { pricesIn } from '../../../../../domain/facts/prices.ts';
import { NOT_A_NAME, oneOf } from '../vocabulary.ts';
import { modelOf, SURE, weightsFile } from './model.ts';
import { bareWordsIn, wordsIn, type Word } from './words.ts';

// Puts back the breaks, commas and capitals that hurried people leave out. No word is changed.

let loaded: ReturnType<typeof modelOf> | undefined;

function model() {
  if (loaded) return loaded;
  const json = readFileSync(new URL('weights.json', import.meta.url), 'utf8');
  return (loaded = modelOf(weightsFile.parse(JSON.parse(json))));
}

/** Carries on what was said, unless the weights are very sure that it does not. */
const NEVER_OPENS = oneOf(
  'because which instead than of or are was were badala ili ambao ambayo wetu yetu zetu zenu wangu yangu yako',
);
const A_WAY_TO_PAY = /^(?:till|paybill) (?:no |number )?\d{5}/i;
const isPrice = ({ plain }: Word) => plain === 'PRICE';

/** Whether a statement ends between the words said so far and the next, given the weights' chance of it. */
function endsBetween(said: Word[], next: Word[], chance: number): boolean {
  const [last, word] = [said.at(-1), next[0]];
  if (!last || !word || !/[\p{L}\p{N}]/u.test(word.typed)) return false;
  if (NEVER_OPENS.test(word.plain) && chance < SURE.beyondDoubt) return false;
  // Cut off after it, a model's number would read as a price. Two capitals in a row are one name.
  const makesAPrice =
    !isPrice(last) && /^\d+$/.test(last.typed) && pricesIn(textOf(said.slice(-3))).at(-1) === last.typed;
  const isInName = [last, word].every(({ typed }) => /^\p{Lu}\p{Ll}+$/u.test(typed));
  if ((makesAPrice && /\d/.test(word.typed)) || (isInName && chance < SURE.beyondDoubt)) return false;
  // In "2 free pillows" the gift is still to be named.
  if (/^(?:\d|an?|one|two) free$/i.test(textOf(said.slice(-2))) && /^\p{L}/u.test(word.typed)) return false;
  // A bare count is more often the object of the word before it: "fed 126 families".
  if (
    /^\d{2,}$/.test(word.typed) &&
    /^[a-z]+$/.test(last.plain) &&
    chance < SURE.beyondDoubt &&
    !isPrice(word) &&
    !word.typed.startsWith('0')
  )
    return false;
  if (
    /^(?:min|max)/.test(last.plain) ||
    (/^(?:and|but|n) /.test(textOf(said.slice(-2))) && !isPrice(last) && chance < SURE.beyondDoubt)
  )
    return false;
  if (chance > SURE.breaks) return true;
  // In "wash 300 and polish 700" each thing has a price of its own.
  const isListed = said.slice(-3).some(isPrice) && next.slice(word.plain === 'and' ? 2 : 1).some(isPrice);
  const isJoined =
    isListed && word.plain === 'and' && isPrice(last) && !NOT_A_NAME.test(textOf(said.slice(-12)));
  if (isJoined || ((isListed || A_WAY_TO_PAY.test(textOf(next))) && chance > SURE.listed)) return true;
  return false;
}

const textOf = (words: Word[]) => words.map(({ typed }) => typed).join(' ');

/** The statements that run on in a sentence. One typed with care stays whole, unless it is a list of prices. */
export function statementsOf(sentence: string, { isCareful }: { isCareful: boolean }): string[] {
  const words = wordsIn(sentence);
  const chances = model().breaks(words);
  const parts = sentence.split(/[,;] /);
  const isList =
    parts.every((part) => pricesIn(part).length > 0) && !/\b(?:down|was|usually|instead)\b/i.test(sentence);
  const statements: Word[][] = [];
  for (const [index, word] of words.entries()) {
    const said = statements.pop() ?? [];
    const last = said.at(-1);
    const isInBrackets = sentence.lastIndexOf('(', word.at) > sentence.lastIndexOf(')', word.at - 1);
    const mayPart = !isInBrackets && (!isCareful || (isList && /[,;]$/.test(last?.typed ?? '')));
    const ends = mayPart && endsBetween(said, words.slice(index, index + 6), chances[index] ?? 0);
    statements.push(...(ends ? [said, [word]] : [[...said, word]]));
  }
  return statements.map(textOf);
}

/** "vanilla chocolate or lemon" as "vanilla, chocolate or lemon". */
export function withCommas(statement: string): string {
  const words = wordsIn(statement);
  const commas = model().commas(words);
  const gaps = new Set(
    words.filter((_, index) => (commas[index] ?? 0) > SURE.commas).map(({ at }) => at - 1),
  );
  return statement.replace(/(?<=[\p{L}\p{N}]) (?=[\p{L}\p{N}])/gu, (gap, at: number) =>
    gaps.has(at) ? ', ' : gap,
  );
}

/** Gives capitals to the names that no list holds, which are known by the words around them. */
export const withCapitals = (text: string): string =>
  text.replace(/[^\n]+/g, (line) => {
    const names = model().names(bareWordsIn(line));
    let index = -1;
    return line.replace(/\S+/g, (word) => {
      index += 1;
      return (names[index] ?? 0) > SURE.names && /^[a-z][a-z']+[,.:;!?)]*$/.test(word)
        ? capitalise(word)
        : word;
    });
  });
