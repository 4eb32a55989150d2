import type { Trade } from './trade.ts';

export const SERVICE_TRADES: Trade[] = [
  {
    words: 'hair braid knotless retwist cornrow locs dreadlock nywele kusuka rasta',
    isOneThing: true,
    emoji: '✨',
    offers: [
      'You know that feeling when your hair is freshly done? | Unajua ile raha ya kutoka kutengenezwa nywele? | Unajua ile feeling ya nywele fresh?',
      'Time for a new look? | Unataka mwonekano mpya? | Unataka look mpya?',
      'Give the mirror something to smile about. | Kipe kioo sababu ya kutabasamu.',
    ],
    tips: [
      'Sleep in a satin bonnet or durag and your style stays neat for longer. | Lala ukiwa umefunika nywele kwa kitambaa laini ili zikae nadhifu zaidi.',
      'Bring a photo of the style you want. It says more than a description. | Beba picha ya mtindo unaotaka. Inaeleza kuliko maneno.',
      'A style should never hurt. If it feels too tight, say so straight away. | Mtindo wa nywele haufai kuumiza. Ukihisi umekazwa sana, sema mara moja.',
      'Comb from the ends and work up to the roots. You lose less hair. | Chana nywele kuanzia ncha kuelekea mizizi ili zisikatike.',
    ],
    questions: [
      'Same style every time, or something new each visit? | Mtindo uleule kila mara, au mpya kila safari? | Style ileile kila time, ama kitu mpya?',
      'In the chair, do you chat or do you nap? | Ukitengenezwa nywele, wewe hupiga gumzo au husinzia?',
    ],
    stories: [
      'You walk out with fresh hair, and every shop window becomes a mirror. | Ukitoka kutengenezwa nywele, kila dirisha la duka linakuwa kioo.',
    ],
  },
  {
    words: 'nail manicure pedicure makeup skincare facial lotion shea spa massage cosmetics kucha vipodozi',
    emoji: '✨',
    offers: ['When did you last make time for yourself? | Mara ya mwisho ulijitengea muda ilikuwa lini?'],
    tips: [
      'Moisturise while your skin is still damp from the shower. | Paka mafuta ngozi ikiwa bado na unyevu baada ya kuoga.',
      'Try any new product on a small patch of skin first. | Jaribu bidhaa mpya kwenye sehemu ndogo ya ngozi kwanza.',
      'Wear gloves for the dishes. Your hands and nails will show it. | Vaa glavu unapoosha vyombo ili kulinda mikono na kucha.',
    ],
    questions: [
      'What is the one step in your routine that you never skip? | Ni hatua gani ya kujitunza ambayo huiruki kamwe?',
    ],
    stories: [
      'Phone on silent, eyes closed, nobody calling your name. You need more of that. | Simu kimya, macho yamefumbwa, hakuna anayekuita. Unahitaji muda kama huo.',
    ],
  },
  {
    words: 'tyre garage alignment',
    emoji: '🚗',
    offers: [
      'Look after your ride and it looks after you. | Kitunze chombo chako nacho kitakutunza.',
      'Long trip coming up? | Una safari ndefu?',
    ],
    tips: [
      'Check tyre pressure in the morning, while the tyres are cold. Remember the spare. | Pima upepo wa magurudumu asubuhi yakiwa baridi. Usisahau la akiba.',
      'A new noise is cheapest to fix while it is still new. | Usipoziba ufa utajenga ukuta. Ukisikia mlio mgeni, kagua mapema.',
      'Wash off bird droppings quickly. They mark paint in the sun. | Osha kinyesi cha ndege mapema. Kikipigwa na jua huharibu rangi.',
    ],
    questions: [
      'Which road in Kenya do you most enjoy? | Ni barabara gani nchini unayofurahia zaidi kuipitia?',
    ],
    stories: [
      'Tank full, music on, and the open road all the way to shags. | Tangi limejaa, muziki unacheza, na barabara iko wazi hadi mashambani.',
    ],
  },
  {
    words: 'gym fitness workout yoga zumba aerobics mazoezi',
    isOneThing: true,
    emoji: '💪',
    offers: ['You do not have to be fit to start. | Si lazima uwe na nguvu ndipo uanze.'],
    tips: [
      'Pack your gym bag the night before. That is one excuse gone. | Panga mkoba wa mazoezi usiku. Kisingizio kimoja kimeondoka.',
      'A short session that you do beats a long one that you skip. | Mazoezi mafupi unayofanya ni bora kuliko marefu unayoahirisha.',
      'Warm up first, and get the movement right before you add weight. | Pasha mwili kwanza, na ujue zoezi vizuri kabla ya kuongeza uzito.',
    ],
    questions: ['Morning workout or evening workout? | Mazoezi ya asubuhi au ya jioni?'],
    stories: [
      'One day you take the stairs and notice that you are not out of breath. | Siku moja utapanda ngazi na kugundua kwamba huhemi.',
    ],
  },
  {
    words: 'tuition tutor revision masomo',
    emoji: '📚',
    offers: [
      'What you learn stays yours for life. | Elimu ni mali isiyoibika.',
      'Every expert was once a beginner. | Hakuna aliyezaliwa akijua. Kila fundi alianza kama mwanafunzi.',
    ],
    tips: [
      'A little practice every day beats one long night of cramming. | Kujifunza kidogo kila siku ni bora kuliko kukesha usiku mmoja.',
      'Close the book and explain it aloud. You soon find what you do not know. | Funga kitabu ujieleze kwa sauti. Utagundua haraka usichokijua.',
      'Put the phone in another room while you study. | Weka simu chumba kingine unaposoma.',
    ],
    questions: ['Which skill have you always wanted to learn? | Ni ujuzi gani umekuwa ukitamani kujifunza?'],
    stories: [
      'There is nothing like the moment when a hard topic finally makes sense. | Hakuna raha kama ile ya somo gumu kueleweka hatimaye.',
    ],
  },
  {
    words: 'safari tour trip getaway travel cottage hike camping ziara utalii',
    emoji: '🌍',
    offers: [
      'When did you last wake up somewhere new? | Mara ya mwisho uliamkia mahali papya ilikuwa lini?',
      'There is a lot of Kenya that you have not seen yet. | Tembea uone. Kuna mengi Kenya ambayo bado hujayaona.',
    ],
    tips: [
      'Pack something warm wherever you go. Early mornings can surprise you. | Beba nguo ya joto popote uendapo. Alfajiri inaweza kuwa na baridi.',
      'Download your maps and tickets before you leave the network behind. | Pakua ramani na tiketi kabla ya kufika mahali pasipo na mtandao.',
      'Travelling as a group? Agree on the budget before the destination. | Mnasafiri kama kikundi? Kubalianeni bajeti kabla ya kuchagua pa kwenda.',
    ],
    questions: ['Beach, bush or mountain? | Pwani, mbugani au mlimani?'],
    stories: [
      'The trip has lived in the group chat long enough. | Safari imejadiliwa kwenye kikundi vya kutosha. | Hiyo trip imekaa kwa group chat ya kutosha.',
    ],
  },
  {
    words: 'laundry cleaning ironing fumigation usafi dobi kufua',
    emoji: '✨',
    offers: [
      'There are better ways to spend a weekend than scrubbing. | Kuna njia bora za kutumia wikendi kuliko kusugua.',
      'Take one chore off your list. | Jipunguzie kazi moja ya nyumbani.',
    ],
    tips: [
      'Deal with a stain while it is fresh, and never iron over it. | Shughulikia doa likiwa bichi, na usilipige pasi.',
      'Never mix bleach with other cleaners. The fumes are dangerous. | Usichanganye jiki na dawa nyingine za usafi. Mvuke wake ni hatari.',
      'More soap does not mean cleaner. It only means more rinsing. | Sabuni nyingi haiongezi usafi. Inaongeza tu kazi ya kusuuza.',
    ],
    questions: [
      'Which chore would you happily never do again? | Ni kazi gani ya nyumbani ungefurahi kutoifanya tena?',
    ],
    stories: [
      'You hang everything out, and that is when the clouds gather. | Ukimaliza tu kuanika nguo, ndipo mawingu yanakusanyika.',
    ],
  },
  {
    words: 'photography photoshoot portrait photographer',
    emoji: '📸',
    offers: [
      'One day you will be glad that you took the picture. | Siku moja utafurahi kwamba ulipiga picha hiyo.',
    ],
    tips: [
      'The hour before sunset gives the kindest light. | Mwanga mzuri wa picha hupatikana muda mfupi kabla ya jua kutua.',
      'For a group photo, wear colours that go together. They need not match. | Kwa picha ya pamoja, vaeni rangi zinazoendana. Si lazima zifanane.',
    ],
    questions: ['Posed, or caught laughing? | Picha ya kujipanga, au ya kushtukizwa ukicheka?'],
    stories: [
      'Every family has an album that comes out for visitors. What will go in yours? | Kila familia ina albamu ya kuonyesha wageni. Yako itakuwa na picha gani?',
    ],
  },
];
