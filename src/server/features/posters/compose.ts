import type { Brand } from '../../../domain/brand/brand.ts';
import type { Size } from '../../../domain/networks/fit-image.ts';
import type { Layout, PosterDesign } from '../../../domain/posters/design.ts';
import { paletteOf } from '../../../domain/posters/palette.ts';
import { event, holiday } from './layouts/celebrating.ts';
import { banner, notice, offer, showcase } from './layouts/selling.ts';
import { question, quote, snapshot, tip } from './layouts/talking.ts';
import { undrawable } from './shape-word.ts';
import { rect } from './shapes.ts';
import { MARGIN, whole, type Logo, type Mark, type Photo, type Sheet } from './sheet.ts';
import { photoPoster } from './with-photo/photo-poster.ts';

const SHORT_SIDE = 1080;
const SIGNATURE_ROOM = 200;
/** A story's top and foot lie under the app's own buttons. */
const STORY_INSET = 150;

/** How each layout is drawn when there is no photo. */
const DRAWERS: Record<Layout, (sheet: Sheet) => Mark[]> = {
  offer,
  photo: banner,
  showcase,
  quote,
  tip,
  question,
  event,
  holiday,
  snapshot,
  notice,
};

export interface Poster extends PosterDesign {
  brand: Pick<Brand, 'name' | 'colours'>;
  size: Size;
  logo?: Logo | undefined;
  photo?: Photo | undefined;
}

export function compose({ layout, mood, words, brand, size, logo, photo }: Poster) {
  const scale = SHORT_SIDE / Math.min(size.width, size.height);
  const [width, height] = [size.width * scale, size.height * scale];
  const covered = height / width > 1.6 ? STORY_INSET : 0;
  const bounds = { width, height, top: MARGIN + covered, bottom: height - SIGNATURE_ROOM - covered };
  const sheet = { ...paletteOf(brand, mood), ...bounds, words, name: brand.name, logo };
  const shown = photo && photoPoster(sheet, layout, photo);
  const marks = [rect(whole(sheet), sheet.ground.fill), ...(shown?.marks ?? DRAWERS[layout](sheet))];

  const leftOut = undrawable(Object.values({ ...words, name: brand.name }).join(' ')).slice(0, 12);
  const isCut = marks.some((mark) => typeof mark !== 'string' && mark.isCut);
  const warnings = [
    ...(isCut ? ['Some words did not fit. Shorten them, or try another layout.'] : []),
    ...(leftOut.length > 0 ? [`Posters cannot show these characters: ${leftOut.join(' ')}`] : []),
  ];
  return { width, height, marks, warnings, photoBox: shown?.photoBox };
}

export function toSvg({ width, height, marks }: Size & { marks: Mark[] }, size: Size): Buffer {
  const body = marks.map((mark) => (typeof mark === 'string' ? mark : mark.svg)).join('');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">${body}</svg>`,
  );
}
