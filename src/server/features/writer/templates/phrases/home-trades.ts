import type { Trade } from './trade.ts';

export const HOME_TRADES: Trade[] = [
  {
    words: 'gas lpg cylinder gesi',
    isOneThing: true,
    emoji: '🔥',
    offers: [
      'Gas never runs out at a good time. Keep our details close. | Gesi haiishi wakati mzuri kamwe. Hifadhi maelezo yetu. | Gas haiishangi time poa. Save hizi details.',
      'Shaking the cylinder again? | Unatikisa mtungi tena? | Unatingiza mtungi tena?',
    ],
    tips: [
      'Smell gas? Close the valve, open the windows, and do not touch any switch. | Unanusa gesi? Funga mtungi, fungua madirisha, na usiguse swichi yoyote.',
      'Check for a gas leak with soapy water, never with a flame. | Kagua kama gesi inavuja kwa maji ya sabuni, kamwe si kwa moto.',
      'Put a lid on the sufuria. Food cooks sooner and the gas lasts longer. | Funika sufuria. Chakula kitaiva haraka na gesi itadumu zaidi.',
    ],
    questions: [
      'What were you cooking the last time the gas ran out? | Ulikuwa unapika nini gesi ilipoisha mara ya mwisho?',
    ],
    stories: [
      'The water has boiled, the flour is in, and the flame starts to shrink. We have all been there. | Maji yamechemka, unga umeingia, na moto unaanza kufifia. Imetupata sote.',
    ],
  },
  {
    words: 'solar sola',
    isOneThing: true,
    emoji: '☀️',
    offers: [
      'Be ready before the next blackout. | Jiandae kabla stima haijapotea tena. | Jipange kabla stima ipotee tena.',
    ],
    tips: [
      'Dust blocks sunlight. Wipe your solar panel with a damp cloth while it is cool. | Vumbi huzuia mwanga. Futa paneli ya sola kwa kitambaa chenye unyevu ikiwa imepoa.',
      'Even a little shade slows a solar panel. Choose a spot with sun all day. | Hata kivuli kidogo hupunguza nguvu ya sola. Chagua mahali penye jua siku nzima.',
    ],
    questions: ['What do you miss first when the power goes? | Stima ikipotea, unakosa nini kwanza?'],
    stories: [
      'Homework on the table, supper on the fire, and the lights go out. | Watoto wanasoma, chakula kiko jikoni, na stima inapotea.',
    ],
  },
  {
    words: 'apartment bedsitter bedroom maisonette bungalow nyumba vyumba',
    isOneThing: true,
    emoji: '🏠',
    offers: [
      'House hunting? | Unatafuta nyumba? | Unasaka keja?',
      'Your next address could be this one. | Huenda hapa ndipo makao yako mapya.',
    ],
    tips: [
      'See a house in person before you pay anyone a deposit. | Iangalie nyumba mwenyewe kabla ya kumlipa yeyote amana.',
      'At a viewing, run the taps and check your phone signal in every room. | Ukikagua nyumba, fungua mifereji na uangalie mtandao wa simu katika kila chumba.',
      'Photograph every room on the day that you move in. | Piga picha kila chumba siku unayohamia.',
    ],
    questions: [
      'What comes first in a home: water, space or a short commute? | Kipi ni muhimu zaidi kwa nyumba: maji, nafasi au ukaribu na kazi?',
    ],
    stories: [
      'The first night in a new place: boxes everywhere, supper on the floor, and it already feels like yours. | Usiku wa kwanza kwenye nyumba mpya: mizigo kila mahali, mnakula sakafuni, na tayari ni kwenu.',
    ],
  },
  {
    words: 'plot acre ploti kiwanja viwanja',
    isOneThing: true,
    emoji: '🌍',
    offers: [
      'Thinking of a place of your own? | Unafikiria kuwa na mahali pako?',
      'Every home begins with the ground under it. | Kila nyumba huanza na ardhi.',
    ],
    tips: [
      'Do an official land search before you pay for any plot. | Fanya ukaguzi rasmi wa hati kabla ya kulipia kiwanja chochote.',
      'Walk the plot and find its beacons before you sign. | Tembelea kiwanja na uone alama za mipaka kabla ya kutia sahihi.',
    ],
    questions: [
      'If you had a plot today, would you build, farm or wait? | Ungekuwa na kiwanja leo, ungejenga, ungelima au ungesubiri?',
    ],
    stories: [
      'You have drawn that house on the back of a receipt more than once. | Umeichora nyumba hiyo nyuma ya risiti zaidi ya mara moja.',
    ],
  },
  {
    words: 'cement paint mabati tile timber hardware saruji',
    emoji: '🔨',
    offers: [
      'Building or repairing? | Unajenga au kukarabati?',
      'That job at home will not finish itself. | Ile kazi ya nyumbani haitajimaliza yenyewe.',
    ],
    tips: [
      'Get the full list of materials from your fundi in writing before you buy. | Mwombe fundi akuandikie orodha kamili ya vifaa kabla ya kununua.',
      'Store cement and timber off the floor and under cover. | Hifadhi saruji na mbao juu ya sakafu, mahali pasiponyeshewa.',
    ],
    questions: [
      'Which job at home have you put off the longest? | Ni ukarabati gani umeuahirisha kwa muda mrefu zaidi?',
    ],
    stories: [
      'Stone by stone, month by month, and one day you are handing out tea in your own house. | Jiwe kwa jiwe, mwezi kwa mwezi, na siku moja unawapa wageni chai nyumbani kwako.',
    ],
  },
];
