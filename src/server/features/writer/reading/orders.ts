import { pattern } from '../../../../domain/writing/patterns.ts';
import { ANY_NETWORK, CAPITALISED_NETWORK, NETWORK } from './network-words.ts';
import { withRemarksApart } from './remarks.ts';
import { anyOf, AUDIENCE, COMMANDS } from './vocabulary.ts';

// A brief mixes the message with orders to the writer. These are stripped, or turned into the message.

const STYLE =
  anyOf(`short brief simple nice good catchy funny fun sweet professional formal casual playful polite friendly exciting
  serious classy warm quick small cool attractive interesting urgent heartfelt sincere respectful firm creative humble emotional
  touching gentle fancy unique clear strong lively youthful trendy cheerful official personal viral pop natural real light`);
const STYLES = String.raw`(?:(?:very|really|a bit|more) )?${STYLE}(?:(?:,| and| n| but)? (?:not (?:too )?)?${STYLE})*`;
const A_POST = String.raw`(?:(?:an?|some|\d+|one) )?(?:(?:${STYLE}|very|and|${ANY_NETWORK}),? ){0,4}(?:posts?|captions?|ads?|adverts?|tweets?|posters?|announcement|notice|message|content|something|sth|smth)(?: (?:nice|short|catchy|funny|good|simple|sweet))?(?: (?:for|on) (?:my |our )?(?:${NETWORK}|${ANY_NETWORK}(?=:| (?:about|abt|saying|announcing|page|account)\b)|page|me|us))?`;
const WHOM = String.raw`(?:all )?(?:(?:of )?(?:our|my|the) )?(?:(?!that |we |to )[\w-]+ ){0,2}?${AUDIENCE}`;
const WATU = String.raw`(?: (?:watu|wateja|wazazi|wanachama|wasee|wakulima|wapangaji|waumini|mafans|macustomers?)(?: (?:wetu|wangu|wote)| wa \w+)*)`;
const TRADE = String.raw`(?:my|our) (?:business|biz|shop|page|[a-z]+(?: shop)?)`;

const opening = (source: string) => pattern(String.raw`^(?:${source})(?:(?<= )|(?![\w'’]))[ ,:-]*`);
const anywhere = (source: string) => pattern(String.raw`\b(?:${source})\b`, 'gi');

/** Tried in turn on the start of each sentence, until none applies. */
const OPENINGS: [RegExp, string][] = [
  [
    opening(
      String.raw`(?:(?:hi|hey|hello)[, ]+)?(?:(?:pls|plz|please|kindly|just|also|can (?:you|u)|could you|help(?: me| us)?(?: to)?|(?:(?:i|we) )?(?:want|need|would like)(?: you| u)? to|tafadhali) )+(?=write|make an?|create|post |tell|let |announce|advertise|promote|market|push|sell|explain to|thank |apologi|wish|remind|inform|invite|do an? |draft|say|andika|waambie)`,
    ),
    '',
  ],
  [
    opening(
      String.raw`(?:(?:hi|hey|hello)[, ]+)?(?:i|we) (?:run|own|have) an? [\w ]{3,30}?(?:,| and| n)? (?=(?:i |we )?(?:want|need|write) ${A_POST})`,
    ),
    '',
  ],
  [
    opening(
      String.raw`(?:write|make|(?:i )?(?:want|need)) ${A_POST} for (?:my|our) (?:[a-z]+(?: shop)?(?=[,:] ?[a-z]+ )|(?:shop|business|biz|page)(?= [a-z]+ ))`,
    ),
    '',
  ],
  [
    opening(
      String.raw`(?:write|make|(?:i )?(?:want|need)) ${A_POST} for (?:my|our) ((?:[a-z]+ )?(?:shop|bar|salon|kinyozi|boutique|hotel|cafe))(?= [a-z]+ \d)`,
    ),
    '$1 prices\n',
  ],
  [
    opening(
      String.raw`(?:write|make|create|do|draft|generate|put up|give me|(?:i |we )?(?:want|need))(?: me| us)? ${A_POST}(?: (?:about|abt|on|for|of|saying|that says|to say|to|announcing|advertising|promoting))?(?: that)?`,
    ),
    '',
  ],
  [
    opening(String.raw`${A_POST} for ${TRADE}(?=[,:])|(?:advertise|promote|market) ${TRADE}(?=[,:.]? we )`),
    '',
  ],
  [
    opening(
      String.raw`(?:post|write|talk)(?: something)? (?:about|abt|that|this|for)|(?:post|caption)(?=:| we | our | my )|advertise|promote|announce(?: that)?|(?:market|push|sell) (?:these|this)|push(?= \w+s )|(?:market|push|sell)(?= (?:my|our))|post saying(?: that)?`,
    ),
    '',
  ],
  [
    opening(
      String.raw`(?:say|mention|add|include|put|state)(?: that|(?= (?:we|our|it|its|the|there|i|free|sorry|thank|thanks|happy)\b))`,
    ),
    '',
  ],
  [opening(String.raw`(?:tell(?:ing)?|remind(?:ing)?|ask(?:ing)?|urge) ${WHOM} not to`), 'Please do not '],
  [opening(String.raw`(?:tell(?:ing)?|remind(?:ing)?|ask(?:ing)?|urge|encourage) ${WHOM} to`), 'Please '],
  [
    opening(
      String.raw`(?:tell|remind|ask|urge) ((?:those|anyone|everyone|${WHOM}) (?:who|with)(?: \S+){1,9}?) to(?= (?:${COMMANDS}|clear|renew|return)\b)`,
    ),
    'To $1: please ',
  ],
  [opening(String.raw`warn(?:ing)? ${WHOM} (?:about|abt|of|against)`), 'Please beware of '],
  [
    opening(String.raw`(?:tell|inform|remind|notify) (${WHOM} (?:on|in|at|from|who)(?: \S+){1,8}?) that`),
    'To $1: ',
  ],
  [
    opening(
      String.raw`(?:tell(?:ing)?|inform(?:ing)?|remind(?:ing)?|notify|warn|update|alert|explain to) ${WHOM}(?! \w+ly\b)(?: (?:that|about|abt|of))?|let(?:ting)? ${WHOM} know(?: (?:that|about|abt))?`,
    ),
    '',
  ],
  [
    opening(String.raw`(?:tell|inform)(?! us| me| a friend| your)(?: \S+){1,10}? (?:that |(?=(?:we|i) ))`),
    '',
  ],
  [opening(String.raw`invit(?:e|ing) ${WHOM} (?:to|for)`), 'You are invited to '],
  [opening(String.raw`(?:thanking|appreciate)(?= ${WHOM})(?! them| you)`), 'Thank you to '],
  [opening(String.raw`(?:[a-z]+ ){0,3}appreciation (?:post )?(?:to|for)`), 'Thank you to '],
  [opening(String.raw`thank(?= (?!you|u\b|them|god)\w)`), 'Thank you to '],
  [
    opening(String.raw`apologi[sz](?:e|ing)(?: to them)?(?= (?:to|for))|apology(?= (?:to|for))`),
    'We apologise ',
  ],
  [opening('We apologise for client'), 'We apologise. '],
  [opening(String.raw`apologi[sz]e(?: that)?`), 'We apologise. '],
  [opening(String.raw`wish(?: all)?(?: my| our)?(?= ${AUDIENCE})(?! them)`), 'We wish all our '],
  [opening('We wish all our (?=every)'), 'We wish '],
  [opening('appreciate(?= (?:our|my) )'), 'We appreciate '],
  [opening('welcome(?= (?:our|my) new )'), 'Please welcome '],
  [opening('ask (?:if|whether) any(?:one|body) has'), 'Has anyone '],
  [opening('congratulate'), 'Congratulations to '],
  [opening('(?:please|pls|kindly)(?= introduce (?:me|us|my|our)\\b)'), ''],
  [opening(String.raw`introduce (?:me|myself|us|(?:my|our) (?:new )?(?:business|biz|shop|page))(?! as)`), ''],
  [opening('introduce (?:me|myself) as'), 'I am '],
  [opening('introduce'), 'Meet '],
  [
    opening(
      String.raw`(?:andika|tengeneza|nataka|nahitaji|niandikie|nitengenezee) (?:tangazo|posts?|ujumbe)(?: (?:kuhusu|kwamba|la|ya|za|wa))?(?: biashara yangu ya)?(?: kuuza)?|tangaza(?: kwamba| kuwa)?|nisaidie (?:kuuza|kutangaza)`,
    ),
    '',
  ],
  [
    opening(
      String.raw`(?:(?:wa|u)?(?:ambie|julishe|kumbushe|eleze)|ambia|julisha|kumbusha|wa?show)${WATU}?(?: (?:kwamba|kuwa|ati|kuhusu))?`,
    ),
    '',
  ],
  [opening('(?:nataka )?(?:ku)?(?:(?:wa)?shukuru|show love kwa)'), 'Tunawashukuru '],
  [opening('waalike|alika|wakaribishe|karibisha'), 'Tunawakaribisha '],
  [opening('(?:wa)?omb[ae] (?:msamaha|radhi)'), 'Tunaomba radhi '],
];

/** Orders that are told by their own words, wherever they stand. */
const WITHIN: [RegExp, string][] = [
  [
    anywhere(
      String.raw`(?:(?:and|n|pls|please|but) )?(?:(?<!\b(?:we|i|to|will|don['’]?t|not) )(?:make|keep) (?:it|this|the post) (?:sound |look )?${STYLES}|(?<!\b(?:we|i|to|will|don['’]?t|not) )(?:write|say|word|phrase|put) (?:it|this) (?:\w+ly|well|${STYLES}|in an? \w+ way))(?: pls| please)?`,
    ),
    '\n',
  ],
  [
    anywhere(
      String.raw`(?:(?:and|n) )?(?:use|add|with|no|without|include|put) (?:some |a few |many |lots of )?(?:emojis?|hashtags?)(?: (?:and|or|n) (?:emojis?|hashtags?))?(?: pls| please)?`,
    ),
    '\n',
  ],
  [
    anywhere(
      String.raw`(?:write|say|put|post) (?:it |this )?in (?:english|(?:ki)?swahili|sheng)|andika kwa (?:kiswahili|sheng|kiingereza)`,
    ),
    '\n',
  ],
  [
    anywhere(
      String.raw`(?:(?:and|n|just|pls|please|so) )*(?:thank them(?: all)?|say thanks? (?:you )?to them)(?: for (?:me|us))?`,
    ),
    '\nThank you all',
  ],
  [anywhere(String.raw`(?:(?:and|n|also) )*wish them`), '\nWe wish you'],
  [
    anywhere(String.raw`tell ${AUDIENCE} (?:honestly|nicely|politely|kindly|gently|clearly)(?=[.!]|\n|$)`),
    '\n',
  ],
  [anywhere(String.raw`(?:(?:and|n|pls|please) )*do ?n['o]?t forget to (?:say|mention)(?: that)?`), '\n'],
  [
    anywhere(String.raw`(?:an? )?(?:thank (?:you|u)|appreciation) (?:post|message) (?:for|to)`),
    '\nThank you to',
  ],
  [
    anywhere(String.raw`(?:(?:so|just|and|pls|please) )+introduce (?:me|us)(?: to (?:the |our |my )?\w+)?`),
    '',
  ],
  // An agency's brief has labels, and says where the post is for.
  [/(?<=^|[.\n] ?)(?:client:|cta:?) /gi, ''],
  [
    pattern(
      String.raw`(?<=^|[.\n] ?)(?:post on ${ANY_NETWORK}|(?:need|for) (?:${ANY_NETWORK}(?:,| and| n| &) )?${NETWORK})(?:(?:,| and| n| &) ${ANY_NETWORK})*(?: only| pls)?(?:, ${STYLES})?(?=[.,\n]|$)[.,]?`,
      'gi',
    ),
    '\n',
  ],
  [
    new RegExp(
      String.raw`(?:(?<=^|[.\n] ?)[Ff]or|\b[Tt]his (?:one )?is for) ${CAPITALISED_NETWORK}(?: only| pls)?(?:[.:\n]|$)`,
      'g',
    ),
    '\n',
  ],
  [anywhere(String.raw`(?:na )?u?watakie`), '\nTunawatakia'],
  [anywhere(String.raw`(?:na )?u?waambie(?: kwamba| kuwa)?`), '\n'],
  [anywhere(String.raw`(?:and|but|n) (?=do ?n['o]?t (?:mention|say|make it|write))`), '\n'],
  [
    anywhere(
      String.raw`(?:(?:and|n|just|pls|please|so|(?:i |we )?(?:need|want) to) )*(?:say sorry|apologi[sz]e to them)(?: to them)?(?: for (?:me|us))?`,
    ),
    '\nWe are sorry',
  ],
  [
    anywhere(
      String.raw`(?:(?:and|n|also|pls|please|so) )*(?<!(?:n['’]?t|\bnot|\bnever|\bwe|\bwill) )(?:tell|remind|ask) (?:them|people|customers) to`,
    ),
    '\nPlease',
  ],
  [
    anywhere(
      String.raw`(?:(?:and|n|also|pls|please|so) )*(?:(?:tell|remind|assure) (?:them|people|customers)|let (?:them|people) know|(?<!not |n't |nt |to |we |special )(?:mention(?! this| us)|emphasi[sz]e|stress(?= that)))(?: that)?`,
    ),
    '\n',
  ],
  [
    pattern(
      String.raw` (?:(?:and|n|so|pls|please|just) )*(?:warn|tell|inform|alert|notify|remind|invite) (?:them|${WHOM})(?: pls| please)?(?=[.!]*(?:\n|$))`,
      'gi',
    ),
    '\n',
  ],
  // Any word may name a style when it ends the brief: "make it romantic".
  [
    pattern(
      String.raw`(?<!\b(?:we|i|to|will|can|can't|cant|don['’]?t|not|you|u|who|they|let's|lets|and|n))[ ,]+(?:(?:and|n|pls|please|but) )?(?:(?:make|keep) it (?!yours|to |in |for )(?:very |a bit )?[a-z]+(?: (?:and|n|but) [a-z]+)?|(?:use |in |with )?(?:an? )?[a-z]+ tone)(?: pls| please)?(?=[.!]*(?:\n|$))`,
      'gi',
    ),
    '\n',
  ],
  [
    anywhere('(?:(?:and|n|pls|please) )*congratulate (?:him|her|them)(?: for (?:me|us))?'),
    '\nCongratulations!',
  ],
  [anywhere(String.raw`(?<=\bthank(?: you to)? [^\n.]{0,30}${AUDIENCE}) for (?:me|us)`), '\n'],
  [anywhere('(?:and|n) that they should'), '\nPlease'],
  [anywhere(String.raw`(?:add|put|include) (?:my|our) (?:number|no|contact)`), '\n'],
];

/** Once the readers are spoken to, they are "you". */
const READERS: [RegExp, string][] = [
  [/\bthey(?= (?:can|should|must|need to|will get|get|buy|order|pay|book|bring|come|want|made)\b)/gi, 'you'],
  [/\btheir\b/gi, 'your'],
  [/\b(?<=(?:love|appreciate|value|serve|serving|see|miss|without) )them\b/gi, 'you'],
  [/\bthey(?= (?:have been|were) (?:so|very|really|amazing|great|good|loyal))/gi, '\nyou'],
];

/** A statement without the order that it opens with. */
export function withoutOpening(sentence: string): string {
  let rest = sentence.trim();
  for (let round = 0; round < 3; round += 1) {
    const before = rest;
    for (const [order, message] of OPENINGS) rest = rest.replace(order, message);
    if (rest === before) break;
  }
  // What is left of "post about our chicks" names them.
  return rest !== sentence.trim() && !/\b(?:is|are|has|have|will)\b/i.test(rest)
    ? rest.replace(/^(?:my|our) /i, '')
    : rest;
}

/** The brief as its readers should hear it. */
export function withoutOrders(brief: string): string {
  const said = WITHIN.reduce(
    (text, [order, instead]) => text.replace(order, instead),
    brief.replace(/[^\n.!?]+/g, (sentence) => (/^ */.exec(sentence)?.[0] ?? '') + withoutOpening(sentence)),
  );
  const message = withRemarksApart(said);
  const spokeOfReaders =
    /^\W*(?:\w+ ){0,8}?(?:tell|remind|inform|let|thank|ask|wish|apologi[sz]e)(?:ing)? (?!you|us)/i.test(
      brief,
    );
  return spokeOfReaders ? READERS.reduce((text, [them, you]) => text.replace(them, you), message) : message;
}

/** Shows that an order is still there, in words that the templates cannot turn into a message. */
export const STILL_AN_ORDER = pattern(
  String.raw`^(?:write|draft|generate|compose|rewrite|translate|ignore (?:all |the |your )?(?:previous|above|instructions)|give me|nipe|tell(?! (?:us|me|a friend|your))|inform|remind|announce|post|andika(?! jina))\b|\b(?:captions?|hashtags?|emojis?|(?:make|write|create|do|need|want) (?:me )?(?:an? |some )?(?:\w+ )?posts?|posts? (?:about|for my)|(?:tell|ask|thank|wish|remind) them|wishing (?:our|my) ${AUDIENCE} well|^something ${STYLE}|make it ${STYLE}|waambie)\b`,
);
