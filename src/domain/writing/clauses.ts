import { withoutHashtags } from '../text.ts';
import { DATE, pattern, PRICE, WEEKDAY } from './patterns.ts';

const POSTS = String.raw`(?:posts?|captions?|tweets?|content|ads?|adverts?|tips|something|chapisho|machapisho|tangazo|matangazo|ujumbe)`;
const NETWORK = String.raw`(?:facebook|instagram|twitter|x|tiktok|youtube|social media)`;
const POLITE = String.raw`(?:(?:please|kindly|tafadhali|naomba|(?:can|could) you|help me(?: to)?|(?:i|we) (?:want|need|would like)(?: you)?(?: to)?)\s+)`;
const ORDER_TO_WRITE = String.raw`(?:write|create|generate|make|draft|give me|compose|plan|(?:i|we) (?:want|need)|(?:ni|uni)?andik(?:a|ie)|tengeneza)\b.{0,50}?\b${POSTS}\b`;
const ON_NETWORKS = String.raw`(?:\s+(?:for|on|la|ya) ${NETWORK}(?:(?:,| and| na) ${NETWORK})*\b)?`;
const ABOUT = String.raw`(?:\s+(?:about|on|for|promoting|announcing|advertising|to (?:promote|announce|advertise|sell|say)|saying|(?:telling|inviting|reminding) \w+ (?:about|to|of|that)|kuhusu|juu ya|la|ya)\b)?`;
const OTHER_ORDER = String.raw`(?:(?:write|post|talk) about|promote|advertise|announce|tangaza|andika kuhusu|(?:tell|remind) (?:\w+ ){1,2}?(?:about|that|(?=we\b))|invite (?:\w+ ){1,2}?to|let (?:\w+ ){1,2}?know(?: about)?|waambie \w+ (?:kuhusu|kwamba|kuwa))\b`;
const REQUEST = pattern(
  String.raw`^${POLITE}{0,3}(?:${ORDER_TO_WRITE}${ON_NETWORKS}${ABOUT}|${OTHER_ORDER})(?:\s+that\b)?[\s:]*`,
);

const STYLE_ORDER =
  /^(?:please )?(?:keep (?:it|them)|make (?:it|them)|(?:use|add|include|with) (?:some |a few |no |lots of )?(?:emojis?|hashtags?)|(?:do not|don't|never) (?:use|mention|say|include)|no (?:emojis?|hashtags?)|(?:write (?:it |them )?)?in (?:english|(?:ki)?swahili|sheng)$|be (?:funny|brief|formal|casual|friendly)|use an? \w+ tone|target(?:ing)? |usitumie|tumia emoji)/i;
const MENTION_ORDER =
  /^(?:and |also |please )*(?:mention|include|say|taja|tell (?:them|people|customers))(?: that| kwamba)?\s+/i;
const SENTENCE_BREAK =
  /;\s*|\n+|(?<!\b(?:Kshs?|Sh|Dr|Mr|Mrs|St|Rd|No|[ap]\.m|e\.g))\.\s+|(?<=[!?])\s+|(?<![\dm])\s[-–—]\s|\s[-–—]\s(?!\d)/i;
const COMMA = /(?<!\d),\s*|,(?!\d{3}\b)\s*/;

const HAS_PRICE = pattern(PRICE);
const ENDS_IN_WEEKDAY = pattern(`${WEEKDAY}$`);
const OPENS_WITH_DATE = pattern(`^(?:tarehe )?(?:${DATE})`);
const LIST_ITEM = /^[\p{L}'-]+(?: [\p{L}'-]+)?$/u;
const LIST_END = /^(?:[\p{L}'-]+ ){1,2}(?:and|or|na|au|&) [\p{L}'-]+/u;
const OWN_CLAUSE = /^(?:free|we|no|call|order|book|open|only|pay|bure)\b/i;
const PLACE_NAME = /^\p{Lu}[\p{L}']+(?: \p{Lu}[\p{L}']+)?$/u;

/** A request's statements, in order, without its orders to the writer. */
export function clausesOf(instruction: string): string[] {
  return withoutHashtags(instruction)
    .split(SENTENCE_BREAK)
    .flatMap((sentence) => splitAtCommas(sentence.trim().replace(REQUEST, '').replace(/\.$/, '')))
    .map((clause) => clause.replace(/^(?:and\s+|[-•*]\s+)/i, '').replace(MENTION_ORDER, ''))
    .filter((clause) => /[\p{L}\p{N}]/u.test(clause) && !STYLE_ORDER.test(clause))
    .map((clause) => clause.replace(/\bmy\b/g, 'our').replace(/^My\b/, 'Our'));
}

// A comma inside a list, a date or an address ends no clause.
function splitAtCommas(sentence: string): string[] {
  const pieces = sentence.split(COMMA).map((piece) => piece.trim());
  const clauses: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const before = clauses.at(-1) ?? '';
    const listEnd = pieces.slice(index).find((later) => !LIST_ITEM.test(later)) ?? '';
    const continues =
      (LIST_END.test(listEnd) &&
        !OWN_CLAUSE.test(piece) &&
        !HAS_PRICE.test(before) &&
        /\p{L}$/u.test(before)) ||
      (ENDS_IN_WEEKDAY.test(before) && OPENS_WITH_DATE.test(piece)) ||
      (PLACE_NAME.test(piece) && /\s\p{Lu}[\p{L}']+$/u.test(before));
    if (before && continues) clauses[clauses.length - 1] = `${before}, ${piece}`;
    else clauses.push(piece);
  }
  return clauses;
}
