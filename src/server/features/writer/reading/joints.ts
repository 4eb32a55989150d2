import { PREMISES, TITLES } from '../names.ts';
import { mentions, oneOf, startsWith } from './vocabulary.ts';

// The words on either side of a gap that tell whether a statement ends there. These match words in lower case.

export const A_SUBJECT = startsWith(`we we're we've we'll i i'm i've my_name`);
export const A_VERB = oneOf(
  `is are was were will has had must remains starts begins opens closes resumes shows includes broke went got failed stays
  won't didn't isn't (?:li|i|zi|ya|ki)(?:li|me|ta)[a-z]{3,}a`,
);
export const A_VENUE = oneOf('hall hotel grounds stadium lounge gardens club church centre');
export const OF_PREMISES = oneOf(`${PREMISES.join(' ')} mall plaza towers road street avenue`);
export const OF_A_PLACE = oneOf(
  'town branch shop road rd office main stage market estate area mall city centre phase uni university school hospital \\w+ni',
);
export const SURELY_OPENS = startsWith(
  "call whatsapp dm piga everyone it's if no book order tuko kam sorry thanks thank_you",
);
/** "If you are late call us" is one statement, and so is "10kg and above we deliver". */
export const AWAITS_MAIN =
  /^(?:if|when|to|for|kama|uki\w+|once|due|because)\b|\b(?:and above|or more|orders? (?:above|over) \S+)$/;
export const IS_MAIN = oneOf('we is are will get gets goes call unapata utapata (?:tu)?naku[a-z]+');
export const TAKES_A_NUMBER =
  mentions(`call whatsapp text sms contact ring book rsvp register apply cvs? piga \\w+pigie \\w+cheki wasiliana bongeni
  till pochi number no namba m-pesa dm enquiries info ^(?:pay|send)(?:_\\w+){0,2}$ tuma order$ (?:use|is|ni|reach_us|get_us)$`);
export const NAMES_A_PERSON = mentions(
  `(?:${TITLES.join('|')}|ask_for|ulizia)_\\S+$ caretaker$ owner$ manager$`,
);
/** Ends a statement, though its last word would leave another open. */
export const ENDS_WELL = mentions(
  `(?:for|is|are)_free$ the_same$ (?:for|to|with|of|on|without|serve|see|love)_you$ (?:house|admission|id|changed_our)_number$ them_free$ you_all$ (?:week|weekend|month|\\w+day|tonight|tomorrow)_(?:only|too)$ (?:and|many|much)_more$ (?:\\d|a)_days?_before$ and_around$ (?:students|adults|ladies|kids|members|wholesale|cash)_only$ by_appointment$ you_come$ a_plus$`,
);
export const AWAITS_NOUN = mentions(
  `(?:an?|the|our|your|my|no)_(?:wrong|big|small|good|bad|first|second|old|late|full|special|whole|\\w{3,}ed)$ (?:${TITLES.join('|')})$`,
);
/** Names a sum that is a term of its own, such as "installation 500". */
export const LABELS_A_SUM = oneOf(
  'installation contribution reward call-?out transport fare rent labour fitting registration shipping fine',
);
export const OF_A_TIME = startsWith(
  'daily morning afternoon evening night noon asubuhi jioni usiku mchana saa the as \\d\\S*',
);
export const NAMES_A_TRADE = / for hire$|^(?:we|i) (?:repair|fix|service|clean|install) \w+s$/;
export const A_BUSINESS = oneOf(
  'daycare salon kinyozi cyber bakery butchery boutique gym laundry garage wash services?',
);
export const ARRIVED = /^(?:i|zi|ya|vi)me(?:funguliwa|fika|ingia|kam|land)$/;
export const DETERMINER = oneOf('the all every any that what everything something');
export const PRICE_UNIT = oneOf(
  `each seti advance pakiti mmoja trei gunia debe only tu pekee pm pp monthly daily weekly extra cash negotiable refundable ono moja bob net flat per_\\w+ kg kilo`,
);
export const LABELS_PRICE = oneOf('now was price bei for at only from');
export const SIZES = /^(?:sizes?|saizi) (?:\d|[smlx]{1,3}\b)/;
