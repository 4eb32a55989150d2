import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { pricesIn } from '../prices.ts';
import { anyOf, AUDIENCE, mentions, startsWith } from './vocabulary.ts';

// A brief mixes the message with orders to the writer. These are stripped, or turned into the message.

const STYLE =
  anyOf(`short brief simple nice good catchy funny fun sweet professional formal casual polite friendly exciting
  serious classy warm quick small cool attractive interesting urgent heartfelt sincere respectful firm creative humble emotional
  touching gentle fancy unique clear strong lively youthful trendy cheerful official personal viral pop natural real light`);
const STYLES = String.raw`(?:(?:very|really|a bit|more) )?${STYLE}(?:(?:,| and| n| but)? (?:not (?:too )?)?${STYLE})*`;
const NETWORK = anyOf('facebook fb instagram insta ig twitter x tiktok youtube whatsapp social_media');
const A_POST = String.raw`(?:(?:an?|some|\d+|one) )?(?:(?:${STYLE}|very|and|${NETWORK}),? ){0,4}(?:posts?|captions?|ads?|adverts?|tweets?|posters?|announcement|notice|message|content|something|sth|smth)(?: (?:nice|short|catchy|funny|good|simple|sweet))?(?: (?:for|on) (?:my |our )?(?:${NETWORK}|page|me|us))?`;
const WHOM = String.raw`(?:all )?(?:(?:of )?(?:our|my|the) )?(?:(?!that |we |to )[\w-]+ ){0,2}?${AUDIENCE}`;
const WATU = String.raw`(?: (?:watu|wateja|wazazi|wanachama|wasee|wakulima|wapangaji|waumini|mafans|macustomers?)(?: (?:wetu|wangu|wote)| wa \w+)*)`;
const TRADE = String.raw`(?:my|our) (?:business|biz|shop|page|[a-z]+(?: shop)?)`;

const opening = (source: string) => pattern(String.raw`^(?:${source})(?:(?<= )|(?![\w'’]))[ ,:-]*`);
const anywhere = (source: string) => pattern(String.raw`\b(?:${source})\b`, 'gi');

/** Tried in turn on the start of each sentence, until none applies. */
const OPENINGS: [RegExp, string][] = [
  [
    opening(
      String.raw`(?:(?:hi|hey|hello)[, ]+)?(?:(?:pls|plz|please|kindly|just|also|can (?:you|u)|could you|help(?: me| us)?(?: to)?|(?:i|we) (?:want|need|would like)(?: you| u)? to|tafadhali) )+(?=write|make an?|create|post |tell|let |announce|advertise|promote|market|sell|thank |apologi|wish|remind|inform|invite|do an? |draft|say|andika|waambie)`,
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
      String.raw`(?:write|make|(?:i )?(?:want|need)) ${A_POST} for (?:my|our) (?:[a-z]+(?: shop)?(?=[,:] ?[a-z]+ )|(?:[a-z]+ )?(?:shop|bar|salon|business|biz|kinyozi|boutique|hotel|cafe|page)(?= [a-z]+ ))`,
    ),
    '',
  ],
  [
    opening(
      String.raw`(?:write|make|create|do|draft|generate|put up|give me|(?:i |we )?(?:want|need))(?: me| us)? ${A_POST}(?: (?:about|abt|on|for|of|saying|that says|to say|to|announcing|advertising|promoting))?(?: that)?`,
    ),
    '',
  ],
  [
    opening(String.raw`${A_POST} for ${TRADE}(?=[,:])|(?:advertise|promote|market) ${TRADE}(?=[,:.]|$| we )`),
    '',
  ],
  [
    opening(
      String.raw`(?:post|write|talk)(?: something)? (?:about|abt|that|this|for)|(?:post|caption)(?=:| we | our | my )|advertise|promote|announce(?: that)?|(?:market|push|sell)(?= (?:my|our|these|this))`,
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
  [opening(String.raw`warn(?:ing)? ${WHOM} (?:about|abt|of|against)`), 'Please beware of '],
  [
    opening(
      String.raw`(?:tell(?:ing)?|inform(?:ing)?|remind(?:ing)?|notify|warn|update|alert) ${WHOM}(?: (?:that|about|abt|of))?|let(?:ting)? ${WHOM} know(?: (?:that|about|abt))?`,
    ),
    '',
  ],
  [
    opening(String.raw`(?:tell|inform)(?! us| me| a friend| your)(?: \S+){1,10}? (?:that |(?=(?:we|i) ))`),
    '',
  ],
  [opening(String.raw`invit(?:e|ing) ${WHOM} (?:to|for)`), 'You are invited to '],
  [opening(String.raw`(?:thanking|appreciate)(?= ${WHOM})(?! them| you)`), 'Thank you to '],
  [opening(String.raw`thank(?= (?!you|u\b|them|god)\w)`), 'Thank you to '],
  [
    opening(String.raw`apologi[sz](?:e|ing)(?: to them)?(?= (?:to|for))|apology(?= (?:to|for))`),
    'We apologise ',
  ],
  [opening(String.raw`apologi[sz]e(?: that)?`), 'We apologise. '],
  [opening(String.raw`wish(?: all)?(?: my| our)?(?= ${AUDIENCE})(?! them)`), 'We wish all our '],
  [opening('We wish all our (?=every)'), 'We wish '],
  [opening('appreciate(?= (?:our|my) )'), 'We appreciate '],
  [opening('congratulate'), 'Congratulations to '],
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
  [opening('(?:wa)?shukuru'), 'Tunawashukuru '],
  [opening('waalike|alika|wakaribishe|karibisha'), 'Tunawakaribisha '],
  [opening('(?:wa)?omb[ae] (?:msamaha|radhi)'), 'Tunaomba radhi '],
];

/** Orders that are told by their own words, wherever they stand. */
const WITHIN: [RegExp, string][] = [
  [
    anywhere(
      String.raw`(?:(?:and|n|pls|please|but) )?(?:(?<!\b(?:we|i|to|will) )(?:make|keep) (?:it|this|the post) (?:sound |look )?${STYLES}|(?<!\b(?:we|i|to|will|just) )(?:write|say|word|phrase|put) (?:it|this) (?:\w+ly|well|${STYLES}|in an? \w+ way))(?: pls| please)?`,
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
  [anywhere(String.raw`(?:na )?u?watakie`), '\nTunawatakia'],
  [anywhere(String.raw`(?:na )?u?waambie(?: kwamba| kuwa)?`), '\n'],
  [anywhere(String.raw`(?:and|but|n) (?=do ?n['o]?t (?:mention|say|make it|write))`), '\n'],
  [
    anywhere(
      String.raw`(?:(?:and|n|just|pls|please|so) )*(?:say sorry|apologi[sz]e to them)(?: to them)?(?: for (?:me|us))?`,
    ),
    '\nWe are sorry',
  ],
  [
    anywhere(String.raw`(?:(?:and|n|also|pls|please|so) )*(?:tell|remind|ask) (?:them|people|customers) to`),
    '\nPlease',
  ],
  [
    anywhere(
      String.raw`(?:(?:and|n|also|pls|please|so) )*(?:(?:tell|remind|assure) (?:them|people|customers)|let (?:them|people) know|(?<!not |n't |nt )mention(?! this| us))(?: that)?`,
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
      String.raw`(?<!\b(?:we|i|to|will|can|can't|cant|you|u|who|they|let's|lets|and|n))[ ,]+(?:(?:and|n|pls|please|but) )?(?:(?:make|keep) it (?!yours|to |in |for )(?:very |a bit )?[a-z]+(?: (?:and|n|but) [a-z]+)?|(?:use |in |with )?(?:an? )?[a-z]+ tone)(?: pls| please)?(?=[.!]*(?:\n|$))`,
      'gi',
    ),
    '\n',
  ],
  [anywhere(String.raw`(?:add|put|include) (?:my|our) (?:number|no|contact)`), '\n'],
];

/** Once the readers are spoken to, they are "you". */
const READERS: [RegExp, string][] = [
  [/\bthey(?= (?:can|should|must|need to|will get|get|buy|order|pay|book|bring|come|want)\b)/gi, 'you'],
  [/\btheir\b/gi, 'your'],
  [/\b(?<=(?:love|appreciate|value|serve|serving|see|miss|without) )them\b/gi, 'you'],
];

function withoutOpening(sentence: string): string {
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
  const message = WITHIN.reduce(
    (text, [order, said]) => text.replace(order, said),
    brief.replace(/[^\n.!?]+/g, (sentence) => (/^ */.exec(sentence)?.[0] ?? '') + withoutOpening(sentence)),
  );
  const spokeOfReaders =
    /^\W*(?:\w+ ){0,6}?(?:tell|remind|inform|let|thank|ask|wish|apologi[sz]e)(?:ing)? (?!you|us)/i.test(
      brief,
    );
  return spokeOfReaders ? READERS.reduce((text, [them, you]) => text.replace(them, you), message) : message;
}

/** Opens a remark on how to write, which runs to the end of its statement. */
export const REMARK_WORDS = `(?:don't|do_not)_(?:make_it|mention|say|sound|write|put_(?:the|my|our)|include|use_(?:big|the_word|words)|overdo|exaggerate)
  (?:make|keep)_(?:it|this)_(?:sound|look|feel|not) make_(?:people|them) (?:it_)?should(?:n't|_not)?_sound sound_(?:like|professional)
  no_(?:selling|hard_sell|jokes) nothing_(?:fancy|too|cheesy) be_(?:polite|nice|funny|firm|brief) (?:write|post)_(?:something|an?_post)
  (?:i|we)_(?:want|need)_(?:an?_|some_)?(?:\\w+_)?(?:posts?|captions?) usiandike usitaje iwe_(?:fupi|ya|na) ifanye`;
export const REMARK = startsWith(REMARK_WORDS);

/** Shows that an order is still there, in words that the templates cannot turn into a message. */
export const STILL_AN_ORDER = pattern(
  String.raw`^(?:write|draft|generate|compose|rewrite|translate|ignore (?:all |the |your )?(?:previous|above|instructions)|give me|nipe|tell(?! (?:us|me|a friend|your))|inform|remind|announce|post|andika(?! jina))\b|\b(?:captions?|hashtags?|emojis?|(?:make|write|create|do|need|want) (?:me )?(?:an? |some )?(?:\w+ )?posts?|posts? (?:about|for my)|(?:tell|ask|thank|wish|remind) them|^something ${STYLE}|make it ${STYLE}|waambie)\b`,
);

const COUNTED =
  /\b(?:\d+|three|five|ten|some|few) (?:\w+ ){0,2}(?:tips|ways|reasons|facts|ideas|mistakes|signs|steps|quotes|benefits)\b/i;
const KNOWLEDGE =
  mentions(`tips?_(?:on|for|about|to) (?:give|share|write|want|need|post)_(?:\\w+_){0,4}(?:tips?|advice|story|recipes?|verses?)
  advice_(?:on|for|about|to) motivat\\w+ inspir(?:ational|ing|e) quotes?_(?:on|for|about) jokes?_(?:on|for|about) an?_(?:joke|poem|riddle|quiz|poll) memes?
  educat(?:e|ional) explain(?:ing)? advise teach_(?:people|them|my|our) (?:benefits|importance|dangers|causes|signs)_of fun_facts? facts_about difference_between
  (?:content|post)_ideas engaging_(?:posts?|content|questions?) ask_(?:my_|our_)?${AUDIENCE}_(?:what|which|how|if|whether|about|a)
  mambo_ya_ku\\w+ ushauri vidokezo (?:jinsi|namna|njia|faida|umuhimu)_(?:ya|za|wa)_\\w+ mawaidha elimisha waelimishe`);
const A_QUESTION =
  /^(?:how (?:to|do|can|does|often)|what (?:should|shd|to|is|are|causes)|why|which|is it|when (?:should|to)|tips?$)\b|\btips$/i;
/** Speaks to the writer of the user's business, not to its customers. */
const A_REQUEST = pattern(
  String.raw`^(?:(?:pls|please|kindly) )?${anyOf(`give_(?:me|us) suggest recommend come_up_with help_(?:me|us) (?:can|could)_(?:you|u)_(?:give|suggest|help) share_(?:an?|some)
  (?:create|raise)_awareness encourage sensiti[sz]e tips best_ways? ways_to (?:i|we)_(?:need|want)_(?:something|ideas?|content|more|to_(?:get|attract|grow)) nipe nisaidie naomba toa eleza`)}\b|\bfor my (?:\w+ ){0,2}(?:page|business|followers|audience|account|blog|channel)$`,
);
const A_SUBJECT_ONLY =
  /^(?:\w+ ){0,6}?(?:posts?|something(?: \w+)?|write|talk) (?:about|abt|on) (?!my |our |the new |new )\w/i;
const HAS_A_CLAUSE = /\b(?:we|is|are|will|available|sale|offer|today|tomorrow|\w+day)\b/i;
const OWN_TIP =
  /^(?:share |post )?(?:this |a |quick |pro |today'?s |\w+ )?(?:tip|kidokezo|ushauri)(?: of the (?:day|week)| (?:ya|cha|wa) leo)?(?: ?[:-]|(?= (?:always|never|don'?t|do not|if|when)\b)) */i;

/** A tip that the user typed out, without its label. */
export function ownTip(brief: string): string | undefined {
  const isList = /^[^\n:]{0,60}\b(?:tips|ways|steps|vidokezo)\b[^\n:]{0,60}[:\n](?:\s*\S+){8}/i.test(brief);
  if (isList && !/^(?:give|write|i want|i need|andika)/i.test(brief)) return brief;
  const tip = brief.replace(OWN_TIP, '');
  if (tip !== brief) return tip.split(' ').length >= 4 ? tip : undefined;
  return /^(?:always|never|did (?:you|u) know)\b/i.test(brief) && pricesIn(brief).length === 0
    ? brief
    : undefined;
}

/** Whether the brief asks the writer to know something, and gives nothing to say. */
export function asksForKnowledge(brief: string, message: string): boolean {
  const isPriced = pricesIn(brief).length > 0;
  const counted = COUNTED.exec(brief);
  if (counted && (!isPriced || counted.index < 20)) return true;
  if (isPriced) return false;
  const invites =
    /\b(?:join|visit|register|class|seminar|workshop|webinar|training|free|bure|we (?:offer|give|do|sell|have)|tunatoa)\b/i.test(
      brief,
    );
  // "A post about the rains" names a subject, where "about our cakes" names goods.
  if (A_SUBJECT_ONLY.test(brief) && !/\d/.test(brief) && !HAS_A_CLAUSE.test(message)) return true;
  if (
    !/\d{3}/.test(brief) &&
    (A_REQUEST.test(message.trim()) || /^(?:i|we) (?:need|want) something to/i.test(brief))
  )
    return true;
  if (KNOWLEDGE.test(brief))
    return !invites || /^(?:give|write|share|explain|educate|andika|i want|tips)/i.test(brief);
  return A_QUESTION.test(message.trim()) && !invites && !pattern(PHONE).test(brief);
}
