import { capitalise } from '../../../domain/text/words.ts';
import { MONTH_WORDS, WEEKDAY_WORDS } from '../../../domain/time/date-words.ts';
import { pattern } from '../../../domain/writing/patterns.ts';
import { PLACES, PROPER_NAMES } from './names.ts';

/** Each entry is the right spelling, then what people type for it. */
const SPELLINGS = `black:blk|white:wht|brown:brwn|size:sz|sizes:szs|from:frm|tomorrow:tmrw tmr 2moro tommorow tommorrow tomorow
  |today:2day|today's:todays|yesterday's:yesterdays|chocolate:choc|tonight:tonite|please:pls plz plse|opposite:opp|floor:flr|weeks:wks|week:wk|weekend:wknd
  |years:yrs|year:yr|months:mnths mths|month:mnth mth|hours:hrs|minutes:mins|have:hv|about:abt|should:shd shud shld|what:wat|with:wth
  |because:coz bcoz cuz|thanks:thx thnx tnx|people:ppl pple|message:msg|available:avail avl availble avaliable availabe
  |negotiable:neg nego negotiatable|building:bldg|apartment:apt|house:hse|pieces:pcs|certificate:cert|admission:adm
  |account:acc acct|appointment:appt|next:nxt|before:b4|good:gud|night:nite|morning:mrng|through:thru|between:btwn btw
  |free:fre|at least:atleast|a lot:alot|as well:aswell|delivery:delivry delivary dlvry deliverly|refill:refil|warranty:waranty warrenty warrant|immediately:immediatly imediately
  |really:realy|beginnings:beginings|beginning:begining|receive:recieve|received:recieved|until:untill|business:biz buisness bussiness
  |customers:custmers customrs|accommodation:accomodation|restaurant:resturant|professional:proffesional|original:orig
  |quality:qlty|maintenance:maintainance maintenace|inconvenience:inconvinience inconvienience|separate:seperate
  |experience:experiance|guarantee:gurantee|T-shirt:tshirt|T-shirts:tshirts|jewellery:jewelery|school:skul sch|meeting:mtg|government:govt|Pastor:pst
  |WhatsApp:whatsap watsapp watsap whatsup wozap wtsp wapp|M-Pesa:mpesa|Wi-Fi:wifi|Christmas:xmas|your:ur|yours:urs|woollen:woolen|and:nd
  |don't:dont|can't:cant|won't:wont|didn't:didnt|doesn't:doesnt|isn't:isnt|wasn't:wasnt|aren't:arent|haven't:havent
  |couldn't:couldnt|I'm:im i'm|I've:ive i've|I'll:i'll|we've:weve|you're:youre|that's:thats|there's:theres|what's:whats
  |men's:mens|women's:womens|children's:childrens|Valentine's:valentines|blow-dry:blowdry|countrywide:countrywde
  |Facebook:fb|LinkedIn:linkedin|room:rm|we'll:we'l|up to:upto|Instagram:insta ig|something:sth smth smthing|road:rd|delivered:deliverd|apartments:apts|bedrooms:bdrms|ensuite:ensuit|secondhand:2ndhand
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

export const LONG_NAMES = pattern(
  String.raw`\b(?:${PLACES.filter((name) => name.includes(' ')).join('|')})\b`,
  'gi',
);

export function respell(word: string): string {
  const right = SPELT.get(word.toLowerCase());
  if (right === undefined) return word.includes('-') ? word.split('-').map(respell).join('-') : word;
  if (/^\p{Lu}{2,}$/u.test(word) && right.toUpperCase() === word) return word;
  return /^\p{Lu}/u.test(word) && right === right.toLowerCase() ? capitalise(right) : right;
}
