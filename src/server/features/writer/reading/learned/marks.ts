import { readFileSync } from 'node:fs';
import { capitalise } from '../../../../../domain/text.ts';
import { NOT_A_NAME } from '../vocabulary.ts';
import { modelOf, SURE, weightsFile } from './model.ts';
import { bareWordsIn, wordsIn, type Word } from './words.ts';

// Puts back the breaks, commas and capitals that hurried people leave out. No word is changed.

let loaded: ReturnType<typeof modelOf> | undefined;

function model() {
  if (loaded) return loaded;
  const json = readFileSync(new URL('weights.json', import.meta.url), 'utf8');
  return (loaded = modelOf(weightsFile.parse(JSON.parse(json))));
}

/** In "wash 300 and polish 700" each thing has a price of its own. */
const joinsItems = (words: Word[], at: number, said: string) =>
  words[at]?.plain === 'and' &&
  words[at - 1]?.plain === 'PRICE' &&
  words.slice(at + 2, at + 6).some(({ plain }) => plain === 'PRICE') &&
  !NOT_A_NAME.test(said);

/** The statements that run on in a sentence. One typed with care is parted only at its commas. */
export function statementsOf(sentence: string, { isCareful }: { isCareful: boolean }): string[] {
  const words = wordsIn(sentence);
  const chances = model().breaks(words);
  const statements: string[] = [];
  for (const [index, { typed, at }] of words.entries()) {
    const isInBrackets = sentence.lastIndexOf('(', at) > sentence.lastIndexOf(')', at - 1);
    const said = statements.pop() ?? '';
    const mayPart = (!isCareful || /[,;]$/.test(said)) && !isInBrackets && /[\p{L}\p{N}]/u.test(typed);
    const chance = mayPart ? Math.max(chances[index] ?? 0, Number(joinsItems(words, index, said))) : 0;
    if (index === 0) statements.push(typed);
    else if (chance > SURE.breaks) statements.push(said, typed);
    // A comma reads well enough where a statement ends, and does little harm where none does.
    else
      statements.push(`${said}${chance > SURE.pauses && /[\p{L}\p{N}%=]$/u.test(said) ? ',' : ''} ${typed}`);
  }
  return statements;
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
