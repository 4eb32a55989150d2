import { OWNER } from './business.ts';
import { around, CREAM, disc, drawCentred, drawPoster, GOLD, line, shape } from './drawing.ts';

const ROAST = '#3b1d0e';
const CLAY = '#c2491d';
const LEAF = '#2f7d4f';

const plate = disc(0, 0, 290, CREAM) + disc(0, 0, 240, '#f7e8cf');
const bean = `<ellipse cy="-165" rx="58" ry="84" fill="${ROAST}"/>${line('M0-232q-26 34 0 67t0 67', GOLD, 9)}`;
const steam = [-90, -10, 70].map((x) => line(`M${x}-130q-36-36 0-72t0-72`, CREAM, 18)).join('');

const DRAWINGS = {
  latte: [
    plate,
    line('M170 0h92', '#fff', 62),
    disc(0, 0, 195, '#fff'),
    disc(0, 0, 165, '#a8622d'),
    shape('M0 105C-170-10-70-135 0-50C70-135 170-10 0 105', CREAM),
  ],
  chai: [
    steam,
    line('M160-20h30a70 70 0 0 1 0 140h-50', CREAM, 34),
    shape('M-190-80h360v190a120 120 0 0 1-120 120h-120a120 120 0 0 1-120-120z', CREAM),
    shape('M-190-20h360v44h-360z', GOLD),
    line('M-250 262h480', CREAM, 26),
  ],
  beans: [plate, around(6, bean), disc(0, 0, 46, CLAY)],
  mandazi: [
    plate,
    around(
      4,
      `<path d="M0-46L-122-168H122z" fill="#d98a2f" stroke="#d98a2f" stroke-width="40" stroke-linejoin="round"/>${disc(-36, -140, 8, CREAM)}${disc(30, -150, 7, CREAM)}${disc(4, -102, 8, CREAM)}`,
    ),
  ],
  juice: [
    line('M20 60L70-250l100-24', CREAM, 22),
    disc(-150, -150, 92, LEAF),
    disc(-150, -150, 70, '#cfe8a0'),
    shape('M-160-150h320l-40 420h-240z', CREAM),
    shape('M-134-80h268l-33 328h-202z', '#f79d1e'),
    disc(-40, 40, 16, CREAM),
    disc(36, 120, 22, CREAM),
    disc(-20, 186, 11, CREAM),
  ],
  cake: [
    shape('M-220-70h440v270h-440z', ROAST),
    shape('M-220 60h440v36h-440z', GOLD),
    shape('M-220-100h440v70a55 55 0 0 1-110 0a55 55 0 0 1-110 0a55 55 0 0 1-110 0a55 55 0 0 1-110 0z', CREAM),
    ...[-130, 0, 130].map((x) => disc(x, -132, 38, CLAY) + line(`M${x}-168q4-40 34-52`, LEAF, 10)),
    line('M-280 216h560', CREAM, 32),
  ],
  brunch: [
    plate,
    shape('M-190-40q-10-130 110-130t110 110-100 130-120-110', '#fff'),
    disc(-78, -56, 52, GOLD),
    '<ellipse cx="105" cy="80" rx="84" ry="112" fill="#2f7d4f"/><ellipse cx="105" cy="80" rx="68" ry="96" fill="#cfe8a0"/>',
    disc(105, 104, 38, '#8a4b22'),
    disc(-80, 150, 36, CLAY),
    disc(-146, 110, 28, CLAY),
    disc(120, -110, 34, CLAY),
  ],
  music: [
    disc(0, 0, 285, '#17110d'),
    ...[240, 200, 160].map(
      (radius) => `<circle r="${radius}" fill="none" stroke="#4a3c33" stroke-width="5"/>`,
    ),
    disc(0, 0, 105, GOLD),
    disc(0, 0, 16, '#17110d'),
    line('M290-250L230 40l-70 70', CREAM, 20),
    disc(290, -250, 36, CREAM),
  ],
};

export type Picture = keyof typeof DRAWINGS;

export const PICTURES: Record<Picture, [headline: string, ground: string]> = {
  latte: ['Poured with care', '#14382c'],
  chai: ['Chai ya tangawizi', '#a8330b'],
  beans: ['Roasted this week', '#7a4520'],
  mandazi: ['Warm mandazi', '#1c2547'],
  juice: ['Pressed this morning', '#0f5f5c'],
  cake: ['Save room for cake', '#a63d57'],
  brunch: ['Slow weekend brunch', '#b4531a'],
  music: ['Live in the courtyard', '#4a2a6b'],
};

export function drawPicture(picture: Picture): Promise<Buffer> {
  const [words, ground] = PICTURES[picture];
  return drawPoster(DRAWINGS[picture], ground, words, OWNER.company);
}

/** The drawing alone, standing in for a photo of what is sold. */
export const drawProduct = (picture: Picture) => drawCentred(DRAWINGS[picture], PICTURES[picture][1], 1.35);

export const drawLogo = () =>
  drawCentred(
    [disc(0, 0, 290, GOLD), `<g transform="rotate(30) scale(2.3) translate(0 165)">${bean}</g>`],
    '#14382c',
    1.4,
  );
