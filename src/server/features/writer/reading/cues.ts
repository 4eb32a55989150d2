import { pattern } from '../../../../domain/writing/patterns.ts';
import { anyOf, DELIVERY, PAYMENT, startsWith, WHEREABOUTS } from './vocabulary.ts';

// Where statements begin and end when nobody typed a full stop. These match words in lower case, spelt out.

/** Words that open a statement of their own, unless the word before them leaves one open. */
export const OPENS = startsWith(`${WHEREABOUTS} ${PAYMENT} ${DELIVERY}
  (?:call|whatsapp|text|sms|contact|ring|book|order|rsvp|register|apply|enquiries)(?=_(?:\\S+_){0,4}\\+?(?:0|254)[17]|_(?:us|me|now|via|on|at|by|early|online|today|yours|before|with|in_person|\\d_days?|a_day)\\b)
  (?:send|drop|email|bring)_(?:your_)?cvs? dm inbox piga tupigie nipigie nicheki tucheki wasiliana bongeni please kindly tafadhali
  no_(?!\\d)\\w+ (?:offer|sale|promo)_(?:ends|valid|runs|till|until) ofa_(?:inaisha|hadi|ni) valid_(?:till|until|for)
  minimum_\\w+ min_(?:order|\\d+) limited_\\w+ first_\\d+_\\w+ free_(?!(?:of|on|in|for|to|if|with|within|around|and|from|call|dm|no|we|but)\\b)[a-z]+
  deposit salary mshahara malipo entry(?!_level) tickets kiingilio viewing site_visits? available_(?:from|in_(?:all|sizes?|black|red)) next_(?:batch|intake|class)
  pay_(?:after|on|via|by|before|to|through) guest_(?:speaker|artist|minister) theme dress_code carry bring come_(?:early|with|and|one|learn)
  deadline everyone_(?:gets|is|will) winners?_\\w+ open_(?:daily|from|every|monday|mon|\\d\\S*) back_(?:on|at|\\w+day|tomorrow) charges_\\d\\S*
  re-?open(?:s|ing)? sorry thanks thank_you asanteni karibuni poleni samahani it's its_(?:not|open|closed|working|fixed|ok|back|now|all|been|free) if_(?:you_(?:were|are_still|still|have_not|haven't|missed)|yours|still|interested|not) must_(?:have|be|know)
  (?:don't|do_not)_(?:send|pay|miss|forget|be|come) happy_(?:new_year|holidays)
  kam njoo njooni pitia lipa(?!_pole) usi[a-z]{3,}e (?:u|m)ki[a-z]{3,}a (?:tu|ni)(?:me|na|ta)[a-z]{3,}[aiu] [a-z]{3,}eni hakuna wahi kazi_(?:iko|ni) ku[a-z]{3,}a_(?:\\w+_)?ni awe_na nakuletea namba_ya_simu
  kila_\\w+_a[a-z]+e sasa_(?:tuko|tu(?:na|me)\\w+|niko) kutakuwa_na hatu[a-z]{4,} ignore follow_(?:us|me|for|our) come_(?:to|see|try|through|pick|collect|get|taste|for) hurry grab join_(?:us|now|today) tag_a
  just_(?:call|whatsapp|dm|text|come) normal_hours new_(?:class|intake|batch)_\\w+s pick_?up_(?:or|at|point|available) colou?rs_(?:are_)?(?:black|white|red|blue|green|brown|pink) giveaway_\\w+ start_(?:(?:on_)?\\w+day|next_\\w+)(?=$|_dm|_call|_whatsapp) commission_\\d+% cv_to good_for ideal_for suitable_for perfect_for strictly wholesale_(?:from|prices?|available) interviews? ages?_\\d\\S* prices?_(?:valid|negotiable|includes?) clear_(?:\\w+_)?(?:fees?|balances?)
  good_with off_on_\\w+days new_(?:drops|stock|arrivals)_(?:every|daily|weekly) na(?:leta|tuma|fika) (?:mon|monday)_to_\\w+_(?:remains|is|we) (?:kcse|kcpe|diploma|form_4)_and_above for_(?:any_)?(?:emergenc\\w+|[ei]nquiries|orders|bookings?|more_\\w+|details)_(?:call|whatsapp|text|dm|contact) first_(?:lesson|class|session|visit|month)_(?:is_)?free ready_(?:next|by|from|\\d+/\\d+) reward_offered mgeni_(?:wa_heshima|rasmi) (?:women|men|kids|children|anyone)_(?:above|over|under)_\\d+(?=$|_come|_only) open_(?:as_usual|again) meet_(?:in|at)_\\w+ (?:by_)?management$ meet_(?:the|our) duka_liko last_seen answers_to balance_(?:after|on|in|within) ask_for ulizia just_(?:started|opened|launched) ready_(?:in|within)_\\d+ done_in_\\d+ tayari_(?:kwa|baada) mwaka_mpya_mwema heri_ya name_(?:shows|is|reads)
  registration_\\S*\\d\\S* pay_per visit_our those_(?:who|affected) couldn't next_order restock stipend \\d+%_(?:off|discount)_(?:on|for)_(?:all|your|the_first) share_(?:widely|with)`);

const MODIFIER = '(?:new|first|bank|card|name|small|bulk|all|no)';
const NO_SUBJECT = '(?:are|not|all|most|also|very|warm|and|were|was|been|always|you|please)';
const AMENITY =
  '(?:lift|gym|pool|wi-fi|cctv|balcony|parking|borehole|backup_generator|generator|security|dstv|netflix|hot_shower|wardrobes)';

/** Phrases that are a whole statement, so that one ends before them and another begins after. */
export const STANDS_ALONE = pattern(
  String.raw`(?<=^| )${anyOf(`(?:only_)?\\d+_(?:\\w+_)?(?:left|remaining) only_\\d+_(?:slots|spots|seats|pieces(?:_left)?) \\d+%_deposit(?:_required)? with_driver limited_(?:stock|slots|seats|spaces?) while_stocks?_lasts?
  \\d+_?(?:months?|years?|yrs?)_(?:warranty|guarantee|exp|experience) (?:slightly|gently)_used slightly_neg\\w* (?:good|mint|excellent|perfect)_condition accident_free
  (?:\\w+_and_)?(?!not_|is_|are_|be_)\\w+_(?:not_)?(?:provided|included) ready_titles?(?:_deeds?)? (?:logbook|title(?:_deed)?)_(?:ready|available) commission_basis
  deposit_(?:\\d|one|two)_months? borehole(?:_water)? tokens? (?:own|free|ample|secure|no)_(?:parking|compound) (?<=water_|tokens_|parking_|tiled_)cctv tiled(?!_(?:floors?|house)) vaccinated(?!_\\w+s\\b)
  free_(?:entry|consultation|wi-fi|installation|fitting) entry_(?:is_)?free (?:pay|cash|payment)_on_delivery pay_after_(?:the_)?(?:work|delivery|service) buyer_pays_\\w+
  all_(?:are_)?(?:welcome|invited) all_(?:sizes|colou?rs)(?:_available)? rangi_zote wote_(?:mnakaribishwa|karibuni) certificates?_(?:given|issued|awarded) own_meter water_24/7 (?:adults|ladies|members|serious_buyers|cash)_only
  no_(?:appointments?|experience|booking)_(?:needed|required) no_(?:agents|brokers|calls|cash)(?:_please)? (?<!(?:be|is|are|get)_)paid_(?:daily|weekly|monthly) same_(?:building|number|staff|prices?|team) first_come_first_served?
  (?:id|deposit|booking|registration|experience|\\w+_(?:number|certificate|licence))_required service_charge_inclusive \\d+_(?:days?|hours?|hrs?)_turnaround made_to_order (?:manual_or_automatic|automatic_or_manual) (?:many|different|various|assorted)_(?:colou?rs|sizes|designs)(?:_available)?
  (?:weekly|daily)_pay(?:out)? \\d+_(?:min|minutes)_(?:walk_|drive_)?(?:to|from)_(?:the_)?(?:main_)?\\w+ ${AMENITY}(?=_${AMENITY}) (?<=${AMENITY}_)${AMENITY} deposit_\\d+%
  (?:about_|just_|only_)?\\d+_?(?:km|m|metres)_(?:from|to|off)_(?:the_)?(?:main_)?\\w+(?:_(?:road|town|stage|highway|bypass))? few_(?:\\w+_)?(?:left|remaining) link_in_bio live[_-]in(?!_[a-z]) long_lasting size_zote trade[_-]in_(?:ok|accepted) book_early (?:lipa_)?(?:mdogo_mdogo|pole_pole)_(?:accepted|allowed|available) own_(?:token|toilet|bathroom|gate) (?:students|kids)_only god_bless(?:_you)?(?:_all)? new_page no_entry_fee no_goodwill by_appointment_only
  (?:${MODIFIER}_|no_\\w+_)?(?!${NO_SUBJECT}_)[a-z]{3,}_(?:accepted|allowed|guaranteed|welcome|encouraged)(?!_(?:to|back|home))
  (?:${MODIFIER}_)(?:\\w+_)free(?!_deliver) start(?:ing)?_immediately master_ensuite buy_\\d_get_\\d_free \\d+_available live_out walk[_-]ins_welcome wholesale_and_retail`)}(?= |$)`,
  'gi',
);
