import { MONTH_WORDS, WEEKDAY_WORDS } from '../../../domain/date-words.ts';
import { capitalise } from '../../../domain/text.ts';
import { LINK, MONTH, pattern, PHONE, SHORT_WEEKDAY } from '../../../domain/writing/patterns.ts';
import { withCapitals } from './capitals.ts';
import { PLACES, PROPER_NAMES } from './names.ts';

/** Each entry is the right spelling, then what people type for it. */
const SPELLINGS = `black:blk|white:wht|brown:brwn|size:sz|sizes:szs|from:frm|tomorrow:tmrw tmr 2moro tommorow tommorrow tomorow
  |today:2day|today's:todays|yesterday's:yesterdays|chocolate:choc|tonight:tonite|please:pls plz plse|opposite:opp|floor:flr|weeks:wks|week:wk|weekend:wknd
  |years:yrs|year:yr|months:mnths mths|month:mnth mth|hours:hrs|minutes:mins|have:hv|about:abt|should:shd|with:wth
  |because:coz bcoz cuz|thanks:thx thnx tnx|people:ppl|message:msg|available:avail avl availble avaliable availabe
  |negotiable:neg nego negotiatable|building:bldg|apartment:apt|house:hse|pieces:pcs|certificate:cert|admission:adm
  |account:acc acct|appointment:appt|next:nxt|before:b4|good:gud|night:nite|morning:mrng|through:thru|between:btwn btw
  |delivery:delivary dlvry deliverly|refill:refil|warranty:waranty warrenty warrant|immediately:immediatly imediately
  |really:realy|beginnings:beginings|beginning:begining|receive:recieve|received:recieved|until:untill|business:biz buisness bussiness
  |customers:custmers customrs|accommodation:accomodation|restaurant:resturant|professional:proffesional|original:orig
  |quality:qlty|maintenance:maintainance maintenace|inconvenience:inconvinience inconvienience|separate:seperate
  |experience:experiance|guarantee:gurantee|T-shirt:tshirt|T-shirts:tshirts|jewellery:jewelery|school:skul|meeting:mtg|government:govt|Pastor:pst
  |WhatsApp:whatsap watsapp watsap whatsup wozap wtsp wapp|M-Pesa:mpesa|Wi-Fi:wifi|Christmas:xmas|your:ur|yours:urs|woollen:woolen|and:nd
  |don't:dont|can't:cant|won't:wont|didn't:didnt|doesn't:doesnt|isn't:isnt|wasn't:wasnt|aren't:arent|haven't:havent
  |couldn't:couldnt|I'm:im i'm|I've:ive i've|I'll:i'll|we've:weve|you're:youre|that's:thats|there's:theres|what's:whats
  |men's:mens|women's:womens|children's:childrens|Valentine's:valentines|blow-dry:blowdry|countrywide:countrywde
  |Facebook:fb|Instagram:insta ig|something:sth smth|road:rd|delivered:deliverd|apartments:apts|bedrooms:bdrms|ensuite:ensuit|secondhand:2ndhand
  |registration:regn registeration|especially:esp|including:incl|approximately:approx|information:infor|tomatoes:tomatos|potatoes:potatos
  |affordable:affodable afordable|discount:discout disount|installation:instalation|beautiful:beatiful|definitely:definately|opening:openning
  |Wednesday:wensday wednsday|Saturday:saturady satuday|Thursday:thurday|February:febuary|stationery:stationaries|mattress:matress|mattresses:matresses
  |ng'ombe:ngombe|they're:theyre|shouldn't:shouldnt|hasn't:hasnt|weren't:werent|you'll:youll|you've:youve|who's:whos|everyone:evryone|every:evry|very:vry|some:sme`;

const SPELT = new Map([
  ...[...PLACES, ...PROPER_NAMES].map((name) => [name.toLowerCase(), name] as const),
  ...[...MONTH_WORDS.flatMap((names) => names.slice(0, 2)), ...WEEKDAY_WORDS.flat()]
    .filter((name) => name !== 'may' && name !== 'march')
    .flatMap((name) => [name, `${name}s`].map((form) => [form, capitalise(form)] as const)),
  ...SPELLINGS.split('|').flatMap((entry) => {
    const [right = '', typed = ''] = entry.trim().split(':');
    return typed.split(' ').map((word) => [word, right] as const);
  }),
]);

const LONG_NAMES = pattern(
  String.raw`\b(?:${PLACES.filter((name) => name.includes(' ')).join('|')})\b`,
  'gi',
);
/** What must keep every character: links, handles, hashtags and paths. */
const VERBATIM = pattern(String.raw`(${LINK}|[@#][a-z][\w.]*|[^\s\\]{0,40}\\\S*)`, 'gi');
/** Hours such as "8-2", where the words around them show that they are hours of the day. */
const BARE_HOURS = pattern(
  String.raw`(?<=\b(?:open|hours|daily|today|tomorrow|tmrw?|[a-z]{3,6}days?(?: too)?|${SHORT_WEEKDAY}|\d+(?:st|nd|rd|th)(?: [a-z]{3,9})?|remains?),? (?:fro?m )?)([6-9]|1[0-2])(?: ?- ?| to )(1[02]|[1-9])(?=$|[,.!] |[.\n]| (?!${MONTH}\b|[ap]m\b|y(?:ea)?rs?\b|(?:day|week|month|hour|min|people|kg)s?\b|(?:at )?night|in the ev))`,
  'gi',
);

export const withHours = (text: string): string =>
  text.replace(BARE_HOURS, (typed, from: string, to: string) =>
    to === '12' || Number(to) <= Number(from) ? `${from}${from === '12' ? 'pm' : 'am'}-${to}pm` : typed,
  );
const SHORT_MONTH = /\b(?:jan|feb|mar|march|apr|may|jun|jul|aug|sept?|oct|nov|dec)\b/gi;
const SHORT_DAY = pattern(String.raw`\b${SHORT_WEEKDAY}\b`, 'gi');
const inFull = (lists: string[][], short: string) =>
  capitalise(lists.find(([name]) => name?.startsWith(short.toLowerCase()))?.[0] ?? short);

const REWRITES: [RegExp, string][] = [
  [/(?<=\S )n(?= \S)/g, 'and'],
  [/(?<![\w'’-]|man )u(?![\w'’-]|\.\w| (?:shaped?|turn|neck))/g, 'you'],
  [/(?<=\b(?:we|you|they|[a-z]{3,}s) )r(?= )/gi, 'are'],
  [/(?<![\w'’.(-])i(?= [a-z])/g, 'I'],
  [
    /\b([Ii])ts(?= (?:back|now|an?|the|free|on|our|time|here|been|not|only|just|official|finally|all|over|working|ok|okay|fixed|open|closed|going|coming)\b)/g,
    "$1t's",
  ],
  [/\b(\d+)(yrs?|wks?|mnths?|months?|days?|weeks?|years?|hrs|mins|pcs)\b/gi, '$1 $2'],
  [/\b(\d) ?(?:br|bdrm|bdr)\b/gi, '$1 bedroom'],
  [/\b(\d+)kgs\b/gi, '$1kg'],
  [/\b(\d+) ?ssd\b/gi, '$1 SSD'],
  [/\b(\d+)gb\b/g, '$1GB'],
  [/\b(\d+) ?min(?= (?:walk|drive|from|frm|to)\b)/gi, '$1 minutes'],
  [/\b(\d+)w\b/g, '$1W'],
  [/\bman u\b/gi, 'Man U'],
  [/\bper hr\b/gi, 'per hour'],
  [/\b(\d+)l\b/g, '$1L'],
  [/\bkra pin\b/gi, 'KRA PIN'],
  [/\bsz(?=\d)/gi, 'size '],
  [/(?<=\b(?:years?|yrs?|with|no|have|hv) )exp\b/gi, 'experience'],
  [/\b([Mm])in(?= (?:order|of|\d))/g, '$1inimum'],
  [/\b(adm|admission|acc|account|phone|id|reg|till) no\b(?! (?:cash|calls?))\.?/gi, '$1 number'],
  [/\bex[ -](uk|japan|usa|dubai)\b/gi, 'ex-$1'],
  [/(?<=\d{3}|\dk|\d\/[=-]) ?(?:pm|p\.m\.?|p\/m)(?!\w)/gi, ' per month'],
  [/(?<=\d{3}|\dk) ?pp\b/gi, ' per person'],
  [/\bhappy new year\b/gi, 'Happy New Year'],
  [/\bnew year\b(?=['’]?s)/gi, 'New Year'],
  [/ +([,.!?])(?=\s|$)/g, '$1'],
  [/(?<=[a-z]),(?=[a-z])/gi, ', '],
  [/([!?])\1+/g, '$1'],
];

/** "0712 345 678", however it was spaced. */
const spacePhone = (typed: string) =>
  typed
    .replace(/[ -]/g, '')
    .replace(/^(\+?254|0)(\d{3})(\d{3})(\d{3})$/, (_, lead: string, ...parts: string[]) => {
      return `${lead === '0' ? '0' : '+254 '}${parts.slice(0, 3).join(' ')}`;
    });

export function respell(word: string): string {
  const right = SPELT.get(word.toLowerCase());
  if (right === undefined) return word.includes('-') ? word.split('-').map(respell).join('-') : word;
  if (/^\p{Lu}{2,}$/u.test(word) && right.toUpperCase() === word) return word;
  return /^\p{Lu}/u.test(word) && right === right.toLowerCase() ? capitalise(right) : right;
}

function tidyPlainWords(text: string): string {
  const around = (all: string, at: number, word: string) =>
    [all.slice(Math.max(0, at - 12), at), all.slice(at + word.length, at + word.length + 12)] as const;
  return REWRITES.reduce((tidied, [typed, right]) => tidied.replace(typed, right), withHours(text))
    .replace(pattern(PHONE, 'g'), spacePhone)
    .replace(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]+(?:['-]\p{L}+)*/gu, respell)
    .replace(LONG_NAMES, (name) => SPELT.get(name.toLowerCase()) ?? name)
    .replace(/(?<=\bsizes? )[smlx]{1,3}\b(?: ?(?:to|-|,)? ?\b[smlx]{1,3}\b)*/gi, (sizes) =>
      sizes.replace(/[smlx]/g, capitalise),
    )
    .replace(/\b[a-hj-wyz]\d{1,3}\b/g, (model) => model.toUpperCase())
    .replace(SHORT_MONTH, (word, at: number, all: string) => {
      const [before, after] = around(all, at, word);
      const isMonth =
        !/^ma/i.test(word) ||
        /(?:\d|\dst|\dnd|\drd|\dth|\bin|\bsince|\bof|\band|\bfor|\buntil|\btill) $/.test(before) ||
        /^ \d/.test(after);
      return isMonth ? inFull(MONTH_WORDS, word) : word;
    })
    .replace(SHORT_DAY, (word, at: number, all: string) => {
      const [before, after] = around(all, at, word);
      const isDay =
        !/^(?:sat|sun|wed)$/i.test(word) ||
        /(?:\b(?:on|this|next|every|till?|until|by|to|and|closed|back|ends|open) |[-–] ?)$/i.test(before) ||
        /^(?: \d| ?[-–] ?[a-z]{3}\b| (?:to|and|only|night|morning)\b)/i.test(after);
      return isDay ? inFull(WEEKDAY_WORDS, word) : word;
    });
}

/** Spells out shorthand, restores capitals and spaces phone numbers. The meaning and the lines stay. */
export function tidyWords(text: string): string {
  return text
    .split(VERBATIM)
    .map((part, at) => (at % 2 === 1 ? part : withCapitals(tidyPlainWords(part))))
    .join('');
}

/** With a capital, unless the first word has its own, as "iPhone" does, or is a link. */
export const openWithCapital = (text: string): string =>
  /^\p{Ll}\p{Lu}|^\S*(?:[.@]\w|:\/)/u.test(text) ? text : capitalise(text);

export const tidyName = (name: string): string =>
  openWithCapital(tidyWords(name.trim().replace(/\s+/g, ' ')).replace(/[ ,;:.–-]+$/, ''));

const PLACE_NAMES = new Map(PLACES.map((name) => [name.toLowerCase(), name]));

/** The towns and estates that a text names. A road is not in the town that it is named for. */
export function placesIn(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}']+/gu) ?? [];
  const found: string[] = [];
  for (let at = 0; at < words.length; at += 1) {
    const long = PLACE_NAMES.get(`${words[at]} ${words[at + 1]}`);
    const name = long ?? PLACE_NAMES.get(words[at] ?? '');
    if (long) at += 1;
    if (name && !/^(?:road|avenue|street)$/.test(words[at + 1] ?? '')) found.push(name);
  }
  return found;
}
