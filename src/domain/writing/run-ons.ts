import { pattern, PHONE } from './patterns.ts';

const CONTACT = String.raw`(?:call|text|sms|whatsapp|contact|piga(?: simu)?|tupigie)(?:(?:\/| or )(?:call|text|whatsapp))?(?: us| me)?(?: on)?:? ?(?:${PHONE})|(?:dm|inbox)(?: us| me| (?:to|for) \w+|$)`;
const DELIVERY = String.raw`free delivery|(?<!free |same day |countrywide |fast )deliver(?:y|ies) (?:within|countrywide|available|done|is free|ni bure)|usafirishaji bure`;
const STATEMENT = String.raw`we (?:deliver|are (?:at|in|located)|accept|also)|(?<!we are |we're )located (?:at|in|along|opposite)|tuko(?! na\b)|tupo|tunapatikana|napatikana|tunadeliver|tunaleta`;
const TERMS = String.raw`lipa (?:mdogo|pole|na)|order (?:now|today|before|b4|by|mapema|sasa|leo)|site visits?|bei ni`;
/** A word after which the sentence plainly goes on. */
const JOINING =
  'and|or|with|plus|for|to|a|an|the|our|your|you|we|get|gets|offer|offers|enjoy|includes?|including|have|has|do|is|are|no|not|of|on|if|when|that|so|but|can|please|kindly|just|accept|na|au|kwa|ya|kuna|pata|upate|sasa|leo|bado|n|&';

const UNMARKED_BREAK = pattern(
  String.raw`(?<=[^\s,:])(?<!(?:^|\s)(?:${JOINING})) +(?=(?:${CONTACT}|${DELIVERY}|${STATEMENT}|${TERMS})\b)`,
);

/** People type on a phone without commas. A clause is cut before words that nearly always begin another. */
export const splitRunOn = (clause: string): string[] =>
  clause.split(UNMARKED_BREAK).reduce<string[]>((clauses, piece) => {
    const last = clauses.at(-1) ?? '';
    // "Call or WhatsApp 07…" is one clause, and so is a condition with what depends on it.
    const continues = /\b(?:call|text|dm)$|^(?:if|when|buy|spend|order|uki\w+)\b/i.test(last);
    return continues ? clauses.with(-1, `${last} ${piece}`) : [...clauses, piece];
  }, []);
