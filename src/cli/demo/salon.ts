import { around, CREAM, disc, drawPoster, GOLD, line, shape } from './drawing.ts';

/** The client for whom the demo's user also posts. It is named as its accounts are in the sandbox. */
export const SALON = { name: 'Sample Salon', page: 'sample.salon', reviewer: 'Salon manager' };
export const DAYS_WITH_SALON = 10;

const ROSE = '#f08a9b';
const INK = '#2a1420';

const blade = `${line('M-62 92L-14-30', CREAM, 30)}${shape('M-38-20L112-290Q70-90 8 0z', CREAM)}${line('M-58 100a72 72 0 1 0 1 0.4', GOLD, 30)}`;
const braid = (x: number) =>
  Array.from({ length: 9 }, (_, row) => {
    const side = row % 2 === 0 ? 1 : -1;
    return line(
      `M${x + side * 34} ${row * 46 - 240}L${x - side * 8} ${row * 46 - 186}`,
      side > 0 ? INK : '#4d2a2a',
      56,
    );
  }).join('') +
  disc(x, 222, 32, GOLD) +
  disc(x, 272, 22, CREAM);

const POSTERS = {
  scissors: [
    'A fresh cut',
    '#1f4e5f',
    [blade, `<g transform="scale(-1 1)">${blade}</g>`, disc(0, -40, 14, INK)],
  ],
  braids: ['Braids that last', '#b4531a', [-160, 0, 160].map(braid)],
  polish: [
    'Pick your colour',
    '#6b2150',
    [
      shape('M-44-280h88l22 250h-132z', GOLD),
      shape('M-100-30h200q70 0 70 70v170q0 60-60 60h-220q-60 0-60-60v-170q0-70 70-70z', ROSE),
      line('M-112 50v150', CREAM, 22),
    ],
  ],
  comb: [
    'Love your curls',
    '#2f6b4f',
    [
      ...[-150, -90, -30, 30, 90, 150].map((x) => line(`M${x}-250V10`, CREAM, 28)),
      shape('M-164 0h328q0 100-114 130v110a50 50 0 0 1-100 0v-110q-114-30-114-130z', GOLD),
    ],
  ],
  mirror: [
    'Ready for the big day',
    '#33306b',
    [
      line('M0 100V270', GOLD, 56),
      disc(0, -90, 205, GOLD),
      disc(0, -90, 168, '#d7ecf2'),
      line('M-90-90l90-90M-50-30l130-130', '#fff', 18),
    ],
  ],
  flower: [
    'Take an hour off',
    '#8c2f39',
    [
      around(8, `<ellipse cy="-165" rx="62" ry="120" fill="${ROSE}"/>`),
      around(8, disc(36, -88, 34, CREAM)),
      disc(0, 0, 72, GOLD),
    ],
  ],
} satisfies Record<string, [headline: string, ground: string, parts: string[]]>;

export type SalonPicture = keyof typeof POSTERS;
export const SALON_PICTURES = Object.keys(POSTERS) as SalonPicture[];

export function drawSalonPicture(picture: SalonPicture): Promise<Buffer> {
  const [words, ground, parts] = POSTERS[picture];
  return drawPoster(parts, ground, words, SALON.name);
}

export type SalonPost = [text: string, picture: SalonPicture];

export const SALON_PAST_POSTS: SalonPost[] = [
  ['Karibu! Six chairs, good music and no waiting if you book ahead.', 'mirror'],
  ['Box braids from KES 2,000, with a wash included.', 'braids'],
  ['Twelve new gel colours have arrived. Which one is yours?', 'polish'],
  ['Comb from the ends upwards, and only when your hair is damp.', 'comb'],
];

export const SALON_PLAN: SalonPost[] = [
  ['Cut, wash and style for KES 900, Monday to Wednesday.', 'scissors'],
  ['Knotless braids from KES 2,500. Book a morning, and leave by lunch.', 'braids'],
  ['Gel manicure for KES 800. Bring a friend, and you each save KES 100.', 'polish'],
  ['Our steam treatment takes 40 minutes, and your curls feel it for weeks.', 'comb'],
  ['Getting married? We come to you on the morning, for the whole bridal party.', 'mirror'],
  ['A facial and a head massage for KES 1,800. Phones off, feet up.', 'flower'],
  ['Back to school: haircuts for children are KES 300 all weekend.', 'scissors'],
  ['Sleep in a satin bonnet, and your braids stay neat for twice as long.', 'braids'],
];
