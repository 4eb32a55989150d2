import { PLACES, PREMISES, PROPER_NAMES, TITLES } from '../../names.ts';

// Rough parts of speech, so that what is learned of one word holds for others like it.

const VERBS = `bring carry come send follow wear buy get ask remember confirm register join choose try enjoy see avoid collect apply arrive learn invite tell
  give take leave make keep let pay pick subscribe reserve ignore deliver sell do fix install accept need want know thank apologise apologize
  write say mention remind inform announce meet go be find serve teach grab hurry save win eat wish reopen include begin resume remain
  add advertise agree allow appreciate arrange attend bake become believe borrow build cancel celebrate congratulate connect continue
  create decide depend earn expect explain feel fill finish forget grow happen hear hope improve introduce lose manage miss operate owe prefer
  prepare promote protect provide put reach read receive recommend reduce regret remove renew replace require sew sing sit sleep speak spend
  stay submit suit think throw travel treat understand unlock wait warn weigh lay seem look love listen borrow bless donate identify
  lend mean obey pray prove refer refuse repeat ship solve sort survive trust urge verify withdraw`;
const VERBS_OR_NOUNS = `use share visit help start end close cover cost run work drop fit show clean wash repair supply offer charge cut cook print
  design paint plant move pack check change return report stop test train transport hire rent stock store drive ride walk talk play pass
  feed drink dress fry hold lift load mix post plan park refill refund sign spray stand stitch switch tag taste turn vote watch vet
  shoot edit film dye braid shave scan mend lock keep harvest handle guide fold fly finance exchange dig dance count claim catch burn
  break boil answer act upgrade update support search reply rest promise pump measure mount like last launch host fail face`;

const LISTS = {
  det: 'a an the our your my their his her every any some these those another',
  prep: 'at in on to from for of with without by till until before after per within between via into over under about as than through during including since',
  near: 'near opposite behind along inside outside around next off',
  and: 'and or but plus + na au ama lakini',
  sub: 'if when because so while where which who that unless once kama kwamba kuwa ili',
  subj: "we i he she they we're i'm it's we've i've we'll i'll there nobody",
  obj: 'us me them him everyone everything anyone anything something yours',
  be: "is are was were am has have had isn't aren't wasn't ni si iko ziko yuko ako ipo zipo yupo",
  aux: "will can must should would could won't can't cannot didn't doesn't don't couldn't",
  past: `broke went came got took gave said made lost won found sold bought brought sent paid told met ran fell kept saw knew began became grew
    held spent stole wrote built caught chose forgot heard thought burst`,
  done: 'given done taken seen been grown built known gone broken stolen written worn chosen shown born driven frozen hidden',
  call: 'call whatsapp text sms dm inbox contact book order rsvp email piga nipigie tupigie nicheki tucheki wasiliana',
  verb: VERBS,
  either: VERBS_OR_NOUNS,
  adj: `new fresh old good big small best hot cold original pure full same first last late early other special quality strong real large medium
    long short cheap affordable genuine modern spacious secure natural own whole wrong few many more extra private soft hard heavy dry wet
    sweet ripe raw organic mature young tall wide thick thin high low deep quiet safe fast quick easy simple fair honest friendly local
    main second third final annual public electric wooden plastic official smart classic custom double single half normal usual regular
    great happy proud sure able bad better sick busy warm nice perfect ideal serious permanent mobile digital automatic manual female male
    little huge tiny lovely healthy dirty empty rich poor urgent senior junior minimum maximum max brand`,
  hue: 'black white red blue green yellow pink purple grey brown beige maroon orange gold silver navy cream',
  state: `available included provided needed wanted required accepted allowed welcome ready left remaining negotiable guaranteed given
    closed open vacant limited valid`,
  adv: `now also still just very too again here already always never soon daily weekly monthly countrywide online immediately anywhere
    sasa tena sana pia bado tu pekee hapa mapema`,
  span: 'day days week weeks month months year years hour hours minutes min night nights morning afternoon evening weekend weekends weekdays term noon midnight',
  unit: 'kg kilo litre litres piece pieces pair pairs bag bags tray plate metre person head set inch acre km',
  folk: 'people customers clients parents members tenants students patients farmers ladies kids children adults men women guys wateja wazazi watu watoto wasee wanafunzi',
  kwa: 'kwa ya wa za la cha vya hadi mpaka kuanzia kutoka kila katika kwenye bila kabla baada pale',
  hesabu:
    'moja mbili tatu nne tano sita saba nane tisa kumi wawili matatu miwili mmoja one two three four five six ten',
  wetu: 'wetu yetu zetu letu yangu wangu yako zako yenu wote zote yote hii huu mpya mapya vipya',
  tuko: 'tuko tupo niko nipo tuna nina kuna hakuna ina zina haina',
  njoo: 'njoo kam kuja lipa pata leta lete beba fika tuma pitia weka acha chukua nunua agiza uliza ulizia jaribu wahi cheki asante pole samahani',
  saa: 'saa tarehe siku wiki mwezi miezi mwaka miaka asubuhi mchana jioni usiku jana juzi dakika',
  road: 'road street avenue lane highway bypass plaza mall towers town area branch floor',
  site: PREMISES.join(' '),
  title: `${TITLES.join(' ')} mama baba mzee st`,
  place: PLACES.filter((name) => !name.includes(' ')).join(' '),
  name: PROPER_NAMES.filter((name) => /^\p{Lu}\p{Ll}/u.test(name)).join(' '),
};
/** Each of these is a class of its own. */
const ALONE =
  'PRICE PHONE DAY TIME ^ no not free all only each you it this please kindly sorry thanks up out back 0 1 000';

const CLASSES = new Map([
  ...Object.entries(LISTS)
    .toReversed()
    .flatMap(([name, list]) => list.split(/\s+/).map((word) => [word.toLowerCase(), name] as const)),
  ...ALONE.split(' ').map((word) => [word, word] as const),
  ['PLACE', 'place'],
]);

const SHAPES = Object.entries({
  '0x': /\d/,
  sign: /^\P{L}*$/u,
  link: /\w[.@]\w/,
  ing: /...ing$/,
  ed: /..[^e]ed$/,
  ly: /...ly$/,
  tion: /..(?:tion|ment|ness|[ae]nce|ity)$/,
  s: /.[^su]s$/,
  ous: /..(?:ous|ful|able|ive|al|ic|less)$/,
  er: /...[eo]r$/,
  // A Kiswahili verb shows its subject, its tense and whether it only describes a noun.
  ambayo: /^(?:a|wa|m|u|i|ni|tu|zi|ya|ki|vi|li)(?:li|na|taka|si)(?:o|ye|yo|cho|zo|vyo|lo|po)[a-z]{2,}[aiu]$/,
  tuna: /^(?:(?:tu|ni)(?:me|na|ta|li)|hatu|si(?:ja|ta|ku))[a-z]{2,}[aiue]$/,
  uki: /^(?:u|m|tu|ni|a|i|wa)ki[a-z]{2,}a$/,
  ime: /^(?:ha)?(?:zi|ya|vi|ki|li|wa|i|u|m|a|ku)(?:me|na|ta|li|ja)[a-z]{2,}[aiu]$|^na[a-z]{3,}a$/,
  eni: /^[a-z]{3,}eni$|^[um]si[a-z]{2,}e$/,
  aje: /^(?:a|wa|u|tu|ni|m)[a-z]{2,}[^aeiou]i?e$/,
  ku: /^ku[a-z]{2,}a$/,
  ni: /...[aiou]ni$/,
  a: /[aiou]$/,
});

export function classOf(plain: string): string {
  const listed = CLASSES.get(plain);
  if (listed) return listed;
  const stem =
    plain.endsWith('s') && (CLASSES.get(plain.slice(0, -1)) ?? CLASSES.get(plain.replace(/es$/, '')));
  const ofStem = stem === 'verb' ? 'does' : stem === 'either' ? 'eithers' : undefined;
  return ofStem ?? SHAPES.find(([, shape]) => shape.test(plain))?.[0] ?? 'x';
}
