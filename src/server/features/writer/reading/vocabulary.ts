import { pattern } from '../../../../domain/writing/patterns.ts';

// The small words by which the reader tells where a statement ends, and whether a phrase names a thing.

/** A pattern's source for any of these words. An underscore stands for a space. */
export const anyOf = (list: string) => `(?:${list.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
export const startsWith = (list: string) => pattern(String.raw`^${anyOf(list)}(?![\w'’-])`);
export const mentions = (list: string) => pattern(String.raw`\b${anyOf(list)}\b`);
export const oneOf = (list: string) => pattern(`^${anyOf(list)}$`);

export const AUDIENCE =
  anyOf(`people ppl pple everyone everybody them guys folks customers? clients? followers fans parents members
  tenants students patients residents farmers ladies subscribers guests viewers users buyers passengers staff team
  public audience congregation supporters friends youths? riders suppliers volunteers donors`);

const PREPOSITIONS = `at in on to from for of with without by till until before after per near opposite behind along
  within around between via into off over under about as than plus and or but & \\+ n na au ama kwa ya wa za la cha vya hadi
  mpaka kuanzia kutoka kila katika kwenye pamoja bila kabla baada`;

/** A statement cannot end on one of these. */
export const LEAVES_OPEN =
  oneOf(`${PREPOSITIONS} a an the our your my their his her its this that these those any every each
  some is are was were be been will can could would should must may have has had do does don't not no never also just
  please kindly if when because so since while where which who what how why then we you i they it we're i'm it's there's
  get gets give gives offer offers enjoy includes? including need needs comes? now still very too more most next last same new
  sorry sasa know hope glad happy say says free only all both ni si kama lakini tafadhali kuwa kwamba ili pia tuna kuna hakuna
  ina pata upate accepts? valid own tuko tupo iko namba number @ - – /`);

/** A statement cannot begin with one of these, after a figure. */
export const CARRIES_ON =
  oneOf(`${PREPOSITIONS} is are was were will has have only each if when because so which who that
  not then starting covers covering instead depending due during through onwards sharp latest inclusive including incl ni tu pekee badala kama ili - – /`);

/** Shows that a phrase is a sentence, or part of one, and not the name of a thing. */
export const NOT_A_NAME = pattern(
  String.raw`\b${anyOf(`i we you they it he she me us my your their is are was were am be been will can have has had do does
  did not no get gets buy pay call order book come visit need want make makes bake sell sells starts? ends? opens goes went
  costs? got takes? gives? comes? arrived landed accepts? charge save spend bring try grab enjoy join learn (?<!to_)let if when that this
  everything who what how why but please now here there ni si niko tuko tupo iko ziko kuna hakuna piga lipa pata njoo kam nunua
  (?:tu|ni|zi|ya|vi|ki|li|wa|i|u|m)(?:me|na|ta|ki)[a-z]{3,}a`)}\b|[?!]|n['’]t\b`,
);

/** Verbs that tell a reader what to do. */
export const COMMANDS =
  anyOf(`bring carry come eat send follow wear buy get ask remember confirm register join choose try enjoy see avoid
  collect apply arrive learn invite tell give take leave make keep let order book call text pay show check use drop pick share pass visit report
  contact dial tag save charge store dress walk subscribe vote refer reserve ignore resend update restart
  beba bebeni chukua leta agiza nunua`);
export const COMMAND = pattern(`^${COMMANDS}$`);

export const ROLE =
  anyOf(`worker waiter waitress cook chef baker cashier driver rider teacher nurse guard cleaner barber stylist tailor
  mechanic attendant assistant intern receptionist accountant manager agent welder fundi sales_?(?:person|lady|man|rep) farm_?hand
  house_?(?:help|girl) nanny shamba_boy gardener watchman milkman plumber electrician technician marketer designer beautician caretaker pharmtech`);

export const CONTACT = `call whatsapp text sms dm inbox contact ring book order rsvp email piga tupigie nipigie nicheki
  tucheki wasiliana bongeni ongea`;
export const WHEREABOUTS = `find_us visit_us located location we_are_(?:at|in|located|based|on|opposite|along) venue stall_\\w+
  shop_(?:no_)?[a-z]?\\d+ tuko(?!_na) tupo niko(?!_na) nipo tunapatikana napatikana mahali`;
export const PAYMENT = `(?:m-pesa_)?(?:till|paybill|pochi)(?:_no\\.?|_number)?:?_\\d{5,}\\.? lipa_na_m-pesa buy_goods`;
export const DELIVERY = `(?:free_|same_day_|countrywide_)?deliver(?:y|ies) we_(?:deliver|send|ship) usafirishaji tunasafirisha
  tunatuma tunadeliver`;

/** What a price depends on. It stays with the price in every post. */
export const TERMS =
  mentions(`if minimum min only not no ends? until till valid deposit balance depending excl\\w* extra
  separately pays? instal+ments? each per was instead above terms conditions? used refurbished ex-\\w+ sharing before
  hadi mpaka ukinunua ukichukua tu bila`);
