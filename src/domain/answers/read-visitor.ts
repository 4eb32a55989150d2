import type { Language } from '../brand/brand.ts';
import { plainTyping } from '../inbox/plain-typing.ts';
import type { Question } from '../inbox/questions.ts';
import { wordsOf } from '../text/words.ts';
import { looksSwahili } from '../writing/swahili.ts';
import type { AnswerLanguage } from './wordings.ts';

const setOf = (words: string) => new Set(words.trim().split(/\s+/));

const KISWAHILI =
  setOf(`bei ngapi ningapi shingapi pesangapi beigani gani wapi aje je vipi iko ipo ziko zipo mko uko
  mpo upo mkowapi ukowapi hii hiyo hizi hizo ni na ya kwa bado nipe naomba nataka nahitaji tafadhali asante sana poa
  safi tamu nzuri fiti noma habari niaje sasa mambo saizi rangi pesa kiasi lini hadi mpaka kabisa kazi hongera`);
const KISWAHILI_VERB = /^(?:mna|una|muna|ina|zina|ni?ta|a?naw?eza|nime)[a-z]{2,}$/;
const ENGLISH =
  setOf(`how much hm what where when which is are do does can you your u i the this these it for to of
  have in want need nice love thanks thank looks so very`);
// Kiswahili speakers use these too, so they decide only when nothing else does.
const BORROWED = /^[a-z]{2,}$/;

/** The language in which to answer. The brand's own decides for a visitor who used no words. */
export function languageOfVisitor(text: string, usual: Language): AnswerLanguage {
  const words = wordsOf(plainTyping(text));
  const kiswahili = words.filter((word) => KISWAHILI.has(word) || isKiswahiliVerb(word)).length;
  const english = words.filter((word) => ENGLISH.has(word)).length;
  if (kiswahili > 0 ? kiswahili >= english : looksSwahili(words.join(' '))) return 'sw';
  return usual === 'sw' && !words.some((word) => BORROWED.test(word)) ? 'sw' : 'en';
}

const isKiswahiliVerb = (word: string) =>
  KISWAHILI_VERB.test(word) && !/(?:able|ate|ive|ing|ed|al)$/.test(word);

const COURTESY =
  setOf(`hi hey hello hallo habari sasa niaje mambo good morning afternoon evening please pls plz kindly
  tafadhali thanks thank asante dear boss madam siz bro wow pliz aki jamani mkuu guys`);
const PRAISE =
  setOf(`nice beautiful lovely gorgeous amazing awesome great perfect cute pretty elegant classy stunning
  delicious yummy tasty love wow congrats congratulations poa safi tamu nzuri fiti hongera smart`);
const SMALL_WORDS = setOf(`this these that those it they is are s the so very really looks look i one work job
  sana kabisa kazi hii hizi hiyo hizo ni iko ziko`);
const PRICE_WORDS =
  setOf(`how hw hau much mch mach hm price prices prize cost costs what whats for of does do go
  goes going selling you u your me dm inbox tell bei gani yake ngapi ningapi shingapi pesangapi beigani pesa shilingi
  kiasi aje je ya za nipe niambie naomba unauza mnauza unauzaje mnauzaje inaenda zinaenda inauzwa zinauzwa
  howmuch pric ksh kes charge can get let know share send kujua tuma weka doo kitu inagharimu mnatoa na
  ngap ngapy gapi mangapi bey hmch hmuch muc mush prce prise pricee pricing asking indicate wat chapaa ganji mnauzaaje
  itanicost naulizia ningependa rada hivi nayo`);

/**
 * Whether the text asks the price of these products and says nothing else. "How much for 20?" and "how much
 * is the belt?" ask for more than we know, so only a person should answer them.
 */
export function asksOnlyThePrice(text: string, asks: Question[], names: string[]): boolean {
  const own = new Set(names.flatMap(wordsOf).flatMap((word) => [word, `${word}s`, word.replace(/s$/, '')]));
  const known = [PRICE_WORDS, COURTESY, PRAISE, SMALL_WORDS, own];
  return asks.join() === 'price' && saysOnly(text, known);
}

const KIND_EMOJI = /[😍🥰❤🔥👏👌👍😋🤤💯🙌]/u;
const UNKIND_EMOJI = /[😡🤬👎🙄😒🤮😂🤣😭💔]/u;

export function isPraise(text: string): boolean {
  const isKind = KIND_EMOJI.test(text) || wordsOf(plainTyping(text)).some((word) => PRAISE.has(word));
  return isKind && !UNKIND_EMOJI.test(text) && !text.includes('?') && saysOnly(text, [PRAISE, SMALL_WORDS]);
}

// Longer than any plain question, and shorter than what `plainTyping` reads.
const LONGEST_PLAIN = 160;

function saysOnly(text: string, known: Set<string>[]): boolean {
  const words = wordsOf(plainTyping(text));
  return text.length <= LONGEST_PLAIN && words.every((word) => known.some((set) => set.has(word)));
}
