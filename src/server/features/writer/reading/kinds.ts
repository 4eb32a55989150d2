import { locateDays, meansAnyDay } from '../../../../domain/facts/days.ts';
import { pricesIn } from '../../../../domain/facts/prices.ts';
import type { PostType } from '../../../../domain/planning/brief.ts';
import { looksSwahili } from '../../../../domain/writing/swahili.ts';
import type { TopicKind } from '../../../../domain/writing/topic.ts';
import { bareName } from './items.ts';
import { DELIVERY, mentions, NOT_A_NAME, ROLE, startsWith } from './vocabulary.ts';

const APOLOGY = mentions(
  `sorry apolog\\w+ we_regret samahani poleni pole(?!_pole)(?=_(?:kwa|sana|wateja)) radhi msamaha mtusamehe tusamehe`,
);
const HANDS = `(?:${ROLE.replaceAll(' ', '_')}e?s?|staff|someone|lady|ladies|men|guy)`;
const HIRING =
  mentions(`hiring (?:wa|a)nahitajika must_live_near\\w* vacanc(?:y|ies) job_(?:opening|opportunity|alert) recruiting cvs? nafasi_(?:ya|za)_kazi tunaajiri iko_kazi mshahara commission_(?:\\d+|basis|plus)
  (?:tuna|na|nina)(?:tafuta|hitaji|saka)_(?:m|wa|fundi|dereva|dem|dame|kijana)\\w*
  (?:^|(?<=we_|we_are_|i_|i'm_|am_|urgently_))(?:need|looking_for)_(?:[\\w-]+_){0,3}${HANDS}(?![^.]*\\?)
  needs_an?_(?:\\S+_){0,2}${HANDS} (?:engineer|manager|officer|therapist|assistant|tutor|photographer)_(?:needed|wanted) ${HANDS}_(?:needed|wanted|required) ^(?:wanted|needed|urgently_needed):?_(?:\\w+_){0,3}${HANDS}`);
const THANKS =
  mentions(`thanks? thankful grateful asante(?:ni)? \\w*shukuru (?<!ya_)shukrani we_appreciate shout_?out congratulations so_proud congrats hongera we_wish tunawatakia
  happy_(?:new_year|birthday|holidays|easter|\\w+_day|anniversary) merry_christmas heri_ya we_(?:just_)?(?:hit|reached|turn(?:ed)?(?=_\\d)) \\d+_years?_(?:in_business|old_today|of_serving)`);
const INTRODUCTION =
  mentions(`my_name_is (?:our|my)_first_post new_here jina_langu naitwa ^meet ^(?:hi|hello),?_we_are ^we_are_(?:\\w+,?_){1,3}an?_ started_(?:selling|making|baking|a) we_are_an?_new ^(?:hi|hello|hey),?_(?:\\w+,?_)?(?:i'm|i_am|am)
  ^(?:i'm|i_am) (?:just|have)_(?:started|launched|opened) new_(?:business|page) tumefungua nimefungua nimeanza`);
const CHANGE =
  mentions(`closed closing(?!_down_sale) we_close will_(?:close|open) normal_hours (?:not|won't)_(?:be_)?open re-?open\\w* mov(?:ed|ing)(?!_(?:services?|house|out_sale)) relocat\\w+ postponed cancell?ed
  (?:pushed|shifted)_to is_down ^(?:kindly|please)_note rescheduled now_accepts? (?:go(?:es|ing)?|gone)_up increas\\w+ new_(?:branch|number|hours|till|paybill|location) (?:has|have)_changed beware conm[ae]n scam\\w* fraud\\w*
  ^due_to ^(?:\\w+_){1,3}raised nominated school_trip ^tangazo delay(?:s|ed)? went_up for_understanding is_now_(?:\\w+_)?\\d\\S*_(?:up_)?from inconvenience no_longer no_(?:water|power) interruption outage maintenance_(?:on|this|tomorrow) out_of_stock sold_out lost passed_(?:away|on) burial funeral condolences
  term_(?:\\d|one|two|three) opening_day schools?_(?:re)?opens? (?:fees?|rent)_(?:\\w+_){0,2}(?:deadline|due|balances?|by) (?:pay|clear)_(?:\\w+_){0,2}(?:fees|rent|balances?|arrears) penalty
  tumehama tunahama tutafunga tumefunga \\w+fungwa hatuta\\w+ mchango michango faini hacked (?:power|water)_will \\w+[nt]apanda \\w+mepanda \\w+ahirishwa`);
const EVENT =
  mentions(`kesha crusade concert festival fest gig party launch(?:ing)? grand_opening open_day open_mic tournament tourna match derby marathon
  fun_run hike workshop seminar webinar masterclass bootcamp conference meet-?up meeting agm harambee fundraiser? fundraising expo exhibition fair
  pop[-_]?up gala dinner fun_day sports_day family_day anniversary uzinduzi ^come_for karibuni_kwenye club_meets donation_drive race talk forum giveaway_day camp screening check-?up clean-?up blood_drive karaoke (?:quiz|game|movie|reggae|ladies|comedy|rhumba|mugithi)_night live_(?:band|music)
  graduation auditions? invited join_us field_day (?:sunday|thanksgiving|prayer|youth)_service retreat class training entry tickets venue rsvp
  mkesha mkutano tamasha sherehe ibada semina mechi kiingilio mafunzo tunawakaribisha`);
const SELLS =
  mentions(`sell(?:ing)? sale offers? ofa discount punguzo \\d_off stock available order book(?!_club) booking deliver(?:y|s)? we_(?:do|have|make|bake|repair|fix|install)
  buy prices? bei vacant to_let for_(?:rent|hire) arriv\\w+ intake taking_(?:bookings|orders) (?:tu|ni)?na(?:uza|shona|tengeneza|pika|suka|fanya) i_(?:do|make|bake|fix|repair) enrol+ing \\w+mefika`);
const ROUTINE = /\b(?:every|kila) (?:\w+day|juma\w+|ijumaa|alhamisi)\b/i;

/** The kind of a tidied message, one statement a line. */
export function kindOf(message: string, saidOn: string, postType: PostType): TopicKind {
  const [first = ''] = message.split('\n');
  const isPriced = pricesIn(message).length > 0;
  const isDated = locateDays(message, saidOn).some((day) => day.date >= saidOn && !meansAnyDay(message, day));
  const changes = CHANGE.test(message);
  // "Closed on Monday, sorry" is news with good manners.
  if (
    APOLOGY.test(first) ||
    (APOLOGY.test(message) &&
      !(changes && isDated) &&
      (!isPriced || /\bsorry (?:for|about)\b/i.test(message)))
  )
    return 'apology';
  if (HIRING.test(message)) return 'hiring';
  if (THANKS.test(first) && !(isPriced && SELLS.test(message)) && !(changes && isDated) && !/%/.test(message))
    return 'thanks';
  if (CHANGE.test(first) || (changes && !(isPriced && !NOT_A_NAME.test(first)) && !EVENT.test(first)))
    return 'notice';
  if (INTRODUCTION.test(message) && !EVENT.test(first)) return 'introduction';
  const isCourse = /\bintake\b|\bper (?:month|term)\b/i.test(message);
  if (
    postType === 'event' ||
    (EVENT.test(message) &&
      !isCourse &&
      (isDated || ROUTINE.test(message)) &&
      (EVENT.test(first) || (!SELLS.test(first) && !pricesIn(first).length)))
  )
    return 'event';
  if (isPriced || /%/.test(message)) return 'offer';
  if (isDated && !SELLS.test(message) && /\d[ap]m at \p{Lu}/u.test(first) && !NOT_A_NAME.test(first))
    return 'event';
  if (THANKS.test(message) && !SELLS.test(message) && !isDated) return 'thanks';
  if (/^(?:kindly|please) (?!order|book|buy)/i.test(first)) return 'notice';
  // News may speak of deliveries without selling any.
  const told = /\b(?:is|are|was|will)\b/.test(first) ? message.replace(/\bdeliver\w*/gi, '') : message;
  return SELLS.test(told) || (bareName(first, saidOn) && !isDated && !looksSwahili(first))
    ? 'offer'
    : 'notice';
}

const ENDS =
  /\b(?:ends?|ending|(?:order|book) by|till?|until|valid|only|last day|before|hadi|mpaka|tu|pekee|mwisho|inaisha|offer|ofa|sale|special|off|discount|punguzo)\b/i;
const ONLY_DAYS = /^(?:this week(?:end)?|wiki hii|(?:today|tomorrow|tonight|leo|kesho|and|na|&| )+)\.?$/i;
/** "Biriani kesho" is sold for a day, where "open tomorrow" and "from today" say nothing of an end. */
const OF_ONE_DAY =
  /^(?!.*\b(?:open|start|from|kuanzia|new|mpya|arriv|\w+mefika|clos|deliver|order|price|back)).*\b(?:tonight|tomorrow|kesho)\b/i;
/** When a free extra ends, the price goes on. */
const OF_AN_EXTRA = startsWith(`${DELIVERY} (?!.*(?:offer|ofa|sale|KES|\\d)).*\\b(?:free|bure)`);

/** The words that name the last day on which a topic is worth posting, if it has one. */
export function lastDay(kind: TopicKind, details: string[], saidOn: string) {
  if (!['offer', 'event', 'notice', 'hiring'].includes(kind)) return undefined;
  const endsOffer = (detail: string) =>
    !OF_AN_EXTRA.test(detail) &&
    (ENDS.test(detail) || ONLY_DAYS.test(detail) || (detail === details[1] && OF_ONE_DAY.test(detail)));
  const days = details
    .filter((detail) =>
      kind === 'offer' ? endsOffer(detail) : kind !== 'hiring' || !/\bstart|\bkuanza/i.test(detail),
    )
    .flatMap((detail) => locateDays(detail, saidOn).filter((day) => !meansAnyDay(detail, day)))
    .filter(({ date }) => date >= saidOn);
  const last = days.toSorted((a, b) => a.date.localeCompare(b.date)).at(-1);
  return last?.isStart && kind !== 'event' ? undefined : last;
}
