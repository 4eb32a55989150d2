import { PROFILES } from '../../../../domain/networks/network.ts';
import { pattern } from '../../../../domain/writing/patterns.ts';
import { anyOf, startsWith } from './vocabulary.ts';

const NETWORK_WORDS = Object.values(PROFILES).flatMap(({ aliases, everydayName }) =>
  everydayName ? [] : aliases,
);
const DONT = "(?:don['’]?t|do_not)";
/** Opens a remark on how to write, which runs to the end of its statement. */
const REMARK_WORDS = `${DONT}_(?:make_(?:it|us|me)|mention|say|sound|write|put_(?:the|my|our|too|any|many|emojis?|prices?)|include|overdo|exaggerate|hype|oversell|\\w+_it_too|beg|promise|blame)
  ${DONT}_(?:use_(?:big|the_word|words|sheng|slang)|be_(?:too_\\w+|rude|harsh|salesy|boring)|add_(?:any|things|stuff)\\w*|forget_(?:to_(?:put|add|say|mention|include)|(?:the|my)_(?:number|price|till)))
  (?:i|we)_${DONT}_want_(?:it|to_(?:sound|look|seem|beg)) (?:i|we)_want_it_to_(?:sound|look|feel) (?:it_)?should(?:n'?t|_not)?_sound sound_(?:like|professional)
  (?:make|keep)_(?:it|this)_(?:sound|look|feel|not|like) make_(?:people|them|him|her)_(?:want|feel|come|buy|laugh|curious|hungry|excited|understand)
  (?:write|say|word)_it_(?:like|as|so|the) (?:write|post)_(?:something|an?_post) (?:hype|spice|jazz)_(?:it|this) (?:you|u)_can_(?:add|put|say|write)_(?:something|sth|that|emojis?|whatever)
  (?:no|not|nothing)_(?:\\w+_){0,3}(?:stuff|vibes?|tone|drama|begging|asking_for)
  (?:i_|we_)?want_(?:people|ppl|pple|them)_to_know_(?:me|us) (?:they|people|ppl)_(?:should|shd)_just ${DONT}$
  no_(?:selling|(?:\\w+_)?mentions|hard_sell|jokes|big_(?:words|english)|excuses$) nothing_(?:fancy|too|cheesy) not_too_(?:salesy|long|formal|serious|much|pushy|harsh|wordy)
  without_(?:an?_(?:sales_pitch|hard_sell)|selling|sounding|being_(?:rude|harsh|too)|giving_excuses|begging|blaming|scaring|offending|mentioning|saying) be_(?:polite|nice|funny|firm|brief|creative)
  (?:i|we)_(?:want|need)_(?:an?_|some_)?(?:\\w+_)?(?:posts?|captions?) just_(?:an?_)?(?:short|simple|quick)_(?:one|post) (?:correct|fix)_(?:my|the)_(?:english|grammar|spelling)
  this_(?:one_)?is_for_(?:${NETWORK_WORDS.join('|')}) in_(?:english|(?:ki)?swahili|sheng)_(?:pls|plz|please)
  usiandike usitaje usiseme usiweke_(?:bei|jina|namba|emoji) iwe_(?:fupi|ya|na|poa|nzuri|tamu) ifanye i?andike?a?_(?:vizuri|poa|kitu|kwa_(?:heshima|upole|ufupi)) weka_(?:emoji|hashtag)\\w*`;

export const REMARK = startsWith(REMARK_WORDS);

/** After its subject, as in "we don't promise miracles", it is the shop that speaks. */
const A_REMARK = pattern(
  String.raw`(?<!\b(?:we|i|they|will|to|that|who|you|u|can|don['’]?t|not|it))[ ,]+(?:(?:and|n|but|pls|please|just|so) )*(?:\(${anyOf(REMARK_WORDS)}\b[^)\n]*\)|(?=${anyOf(REMARK_WORDS)}\b))`,
  'gi',
);

/** Puts each remark at the start of a line, where it is known for one. In brackets, it goes at once. */
export const withRemarksApart = (message: string): string => message.replace(A_REMARK, '\n');
