import { pricesIn } from '../../../../domain/facts/prices.ts';
import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { tidyWords } from '../tidy.ts';
import { anyOf, AUDIENCE, mentions } from './vocabulary.ts';

const COUNTED =
  /^(?:give|list|share|write)(?: me| us)? (?:\d|three|five|ten|some)\b|\b(?:\d+|three|five|ten|some|few) (?:\w+ ){0,2}(?:tips|ways|reasons|facts|ideas|mistakes|signs|steps|quotes|benefits)\b/i;
const KNOWLEDGE =
  mentions(`tips?_(?:on|for|about|to) (?:give|share|write|want|need|post)_(?:\\w+_){0,4}(?:tips?|advice|story|recipes?|verses?)
  advice_(?:on|for|about|to) motivat\\w+ inspir(?:ational|ing|e) quotes?_(?:on|for|about) jokes?_(?:on|for|about) an?_(?:joke|poem|riddle|quiz|poll) memes?
  educat(?:e|ional) explain(?:ing)? advise teach_(?:people|them|my|our) (?:benefits|importance|dangers|causes|signs)_of fun_facts? facts_about difference_between
  (?:content|post)_ideas engaging_(?:posts?|content|questions?) ask_(?:my_|our_)?${AUDIENCE}_(?:what|which|how|if|whether|about|a)
  mambo_ya_ku\\w+ ushauri vidokezo (?:jinsi|namna|faida|umuhimu)_(?:ya|za|wa)_\\w+ njia_(?:ya|za)_ku\\w+ mawaidha elimisha waelimishe`);
const A_QUESTION =
  /^(?:how (?:to|do|can|does|often)|what (?:should|to|is|are|causes)|why|which|is it|when (?:should|to)|tips?$)\b|\btips$/i;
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
  return A_QUESTION.test(tidyWords(message.trim())) && !invites && !pattern(PHONE).test(brief);
}
