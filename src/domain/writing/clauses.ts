import { withoutHashtags } from '../text.ts';
import { DATE, pattern, WEEKDAY } from './patterns.ts';
import { hasPrice } from './prices.ts';
import { splitRunOn } from './run-ons.ts';

const POSTS = String.raw`(?:posts?|captions?|tweets?|content|ads?|adverts?|tips|something(?: (?:nice|catchy|funny|fun|short|good|cool|creative))?|chapisho|machapisho|tangazo|matangazo|ujumbe)`;
const NETWORK = String.raw`(?:facebook|instagram|twitter|x|tiktok|youtube|social media)`;
const POLITE = String.raw`(?:(?:please|pl[sz]|kindly|tafadhali|naomba|(?:ni|u?tu|uni)saidie|(?:can|could) (?:you|u)|help me(?: to)?|(?:i|we) (?:want|need|would like)(?: you)?(?: to)?)\s+)`;
const ORDER_TO_WRITE = String.raw`(?:write|create|generate|make|(?:do|prepare|design|come up with)(?= (?:me )?(?:an?|some) (?:\w+ )?${POSTS})|draft|give me|compose|plan|(?:want|need)(?= (?:an?|some|\d+) (?:\w+ )?${POSTS})|(?:i|we) (?:want|need)|(?:ni|uni|ku)?andik(?:a|ie)|(?:ni|uni|ku)?tengenez(?:a|ee)|(?:ni|tu)?na(?:taka|hitaji))\b.{0,50}?\b${POSTS}\b`;
const ON_NETWORKS = String.raw`(?:\s+(?:for|on|la|ya) ${NETWORK}(?:(?:,| and| na) ${NETWORK})*\b)?`;
const ABOUT = String.raw`(?:\s+(?:about|on|for|promoting|announcing|advertising|to (?:promote|announce|advertise|sell|say)|saying|(?:telling|inviting|reminding) \w+ (?:about|to|of|that)|kuhusu|juu ya|la|ya|za)\b)?(?: kutangaza| kuuza)?`;
const OTHER_ORDER = String.raw`(?:(?:write|talk) about|(?:an? )?(?:posts?|captions?|advert) (?:about|for)|promote|advertise|(?:market|sell|push|post)(?= (?:my|our)\b)|(?<=help me (?:to )?)(?:market|sell)|announce|(?:ku)?tangaza|nitangazie|(?<=saidie )kuuza|andika kuhusu|(?:tell|remind) (?:\w+ ){1,2}?(?:about|that|(?=we\b))|invite (?:\w+ ){1,2}?to|let (?:\w+ ){1,2}?know(?: about)?|waambie \w+ (?:kuhusu|kwamba|kuwa))\b`;
const REQUEST = pattern(
  String.raw`^${POLITE}{0,3}(?:${ORDER_TO_WRITE}${ON_NETWORKS}${ABOUT}|${OTHER_ORDER})(?:\s+that\b)?[\s:]*(?:(?:biashara|duka) (?:yangu|yetu|langu|letu) [yl]a (?:kuuza )?)?`,
);

const LATE_ORDER = pattern(String.raw`(?:,| and| so) (?=${POLITE}{0,3}${ORDER_TO_WRITE})`);
const SMALL_TALK =
  /^(?:hi|hello|hey|habari|thanks|thank you|please|pl[sz]|asante|(?:biashara|duka) (?:yangu|yetu|langu|letu)|our (?:business|shop|brand|page|company|products|services))[.!]*$/i;
const INTRODUCTION =
  /^(?:(?:hi|hello|hey|habari),? )?(?:i|we) (?:run|own|have|manage|am|are) an? (?!new\b|sale\b|offer\b)/i;

const STYLE_ORDER =
  /^(?:please )?(?:keep (?:it|them)|make (?:it|them)|(?:use|add|include|with) (?:some |a few |no |lots of )?(?:emojis?|hashtags?)|(?:do not|don't|never) (?:use|mention|say|include)|no (?:emojis?|hashtags?)|(?:write (?:it |them )?)?in (?:english|(?:ki)?swahili|sheng)$|be (?:funny|brief|formal|casual|friendly)|use an? \w+ tone|target(?:ing)? |usitumie|tumia emoji)/i;
const MENTION_ORDER =
  /^(?:and |also |please )*(?:mention|include|say|taja|tell (?:them|people|customers))(?: that| kwamba)?\s+/i;
const SENTENCE_BREAK =
  /;\s*|\n+|(?<!\b(?:Kshs?|Sh|Dr|Mr|Mrs|St|Rd|No|[ap]\.m|e\.g))\.\s+|(?<=[!?])\s+|(?<![\dm])\s[-–—]\s|\s[-–—]\s(?!\d)|(?<=\bfor my \w+):\s/i;
const COMMA = /(?<!\d),\s*|,(?!\d{3}\b)\s*/;

const FILLER = /^(?:and\s+|[-•*]\s+)/i;
const ENDS_IN_WEEKDAY = pattern(`${WEEKDAY}$`);
const OPENS_WITH_DATE = pattern(`^(?:tarehe )?(?:${DATE})`);
const LIST_ITEM = /^[\p{L}'-]+(?: [\p{L}'-]+)?$/u;
const LIST_END = /^(?:[\p{L}'-]+ ){1,2}(?:and|or|na|au|&) [\p{L}'-]+/u;
const OWN_CLAUSE = /^(?:free|we|no|call|order|book|open|only|pay|bure)\b/i;
const PLACE_NAME = /^\p{Lu}[\p{L}']+(?: \p{Lu}[\p{L}']+)?$/u;

const ECHO = pattern(`^${POLITE}{0,3}(?:write|draft|(?:ni|uni)?andik(?:a|ie))\\b.{0,30}?\\b${POSTS}\\b`);

export const opensWithOrderToWrite = (text: string): boolean => ECHO.test(text);

/** A request's statements, in order, without its orders to the writer. */
export function clausesOf(instruction: string, { wholeSentences = false } = {}): string[] {
  const sentences = withoutHashtags(instruction)
    .split(SENTENCE_BREAK)
    .flatMap((sentence) => (INTRODUCTION.test(sentence.trim()) ? sentence.split(LATE_ORDER) : sentence))
    .map((sentence) =>
      sentence
        .trim()
        .replace(/\.$/, '')
        .replace(/^(?:hi|hello|hey),? /i, ''),
    );
  const hasTopic = (sentence: string) =>
    REQUEST.test(sentence) && isStatement(inPlural(sentence.replace(REQUEST, '')));
  // "I run a bakery", before an order that names its topic, is said to the writer and not to customers.
  const topicAt = sentences.findIndex(hasTopic);
  return sentences
    .filter((sentence, at) => at >= topicAt || !INTRODUCTION.test(sentence))
    .map((sentence) => splitAtCommas(inPlural(sentence.replace(REQUEST, ''))))
    .map((clauses) =>
      clauses.map((clause) => clause.replace(FILLER, '').replace(MENTION_ORDER, '')).filter(isStatement),
    )
    .flatMap((clauses) =>
      wholeSentences && clauses.length > 0 ? clauses.join(', ') : clauses.flatMap(splitRunOn),
    );
}

const inPlural = (words: string) => words.replace(/\bmy\b/g, 'our').replace(/^My\b/, 'Our');

const isStatement = (clause: string) =>
  /[\p{L}\p{N}]/u.test(clause) && !STYLE_ORDER.test(clause) && !SMALL_TALK.test(clause);

// A comma inside a list, a date or an address ends no clause.
function splitAtCommas(sentence: string): string[] {
  const pieces = sentence.split(COMMA).map((piece) => piece.trim());
  const clauses: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const before = clauses.at(-1) ?? '';
    const listEnd = pieces.slice(index).find((later) => !LIST_ITEM.test(later)) ?? '';
    const continues =
      (LIST_END.test(listEnd) && !OWN_CLAUSE.test(piece) && !hasPrice(before) && /\p{L}$/u.test(before)) ||
      (/\bwas /i.test(before) && /^now /i.test(piece)) ||
      (ENDS_IN_WEEKDAY.test(before) && OPENS_WITH_DATE.test(piece)) ||
      (PLACE_NAME.test(piece) && /\s\p{Lu}[\p{L}']+$/u.test(before));
    if (before && continues) clauses[clauses.length - 1] = `${before}, ${piece}`;
    else clauses.push(piece);
  }
  return clauses;
}
