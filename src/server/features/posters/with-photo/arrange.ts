import type { PosterWords } from '../../../../domain/posters/design.ts';
import { splitBadge } from '../lettering.ts';
import { inset, MARGIN, type Box, type Sheet } from '../sheet.ts';

const FOOT = 160;
const EDGE = 40;
const GAP = 38;
/** Above the signature's strip. */
const CLEARANCE = 22;

/** The space that a layout's decorations take on the sheet. */
export interface Margins {
  /** The photo runs to the sheet's edges. */
  bleeds?: boolean;
  /** Around the photo. */
  mat?: number;
  /** Around the words. */
  padding?: number;
  /** Between the photo and the words. */
  seam?: number;
  /** Along the top. */
  head?: number;
  /** Along all four edges. */
  hem?: number;
}

export interface Arrangement {
  isBeside: boolean;
  photo: Box;
  /** The photo with its mat. */
  frame: Box;
  /** The photo's side of the sheet, out to the edges. */
  stage: Box;
  /** The words with their padding. */
  panel: Box;
  /** The signature's strip. */
  foot: Box;
}

/** Puts the words under the photo or beside it, whichever leaves the whole photo larger. */
export function arrange(sheet: Sheet, aspect: number, needs: Margins): Arrangement {
  const [under, beside] = [wordsUnder(sheet, aspect, needs), wordsBeside(sheet, aspect, needs)];
  // Full-width text reads better, so the side column is used only if it makes the photo clearly larger.
  return beside.photo.width > under.photo.width * 1.04 ? beside : under;
}

function wordsUnder(sheet: Sheet, aspect: number, needs: Margins): Arrangement {
  const { bleeds, mat = 0, padding = 0, hem = 0, seam = 0 } = needs;
  const gap = GAP + seam;
  const { room, foot } = divide(sheet, needs);
  const least = heightFor(sheet.words) + 2 * padding;
  const size = fit(aspect, room.width, room.height - least - gap, mat);
  const spare = room.height - size.height - gap - least;
  const height = least + Math.min(spare, 220);
  const y = room.y + (room.height - size.height - gap - height) / (bleeds ? 1.6 : 2);
  const frame = { ...size, x: (sheet.width - size.width) / 2, y };
  const margin = hem + (padding ? EDGE : 56);
  return {
    isBeside: false,
    photo: inset(frame, mat),
    frame,
    stage: { x: 0, y: 0, width: sheet.width, height: y + size.height },
    panel: { x: margin, y: y + size.height + gap, width: sheet.width - 2 * margin, height },
    foot,
  };
}

function wordsBeside(sheet: Sheet, aspect: number, needs: Margins): Arrangement {
  const { bleeds, mat = 0, padding = 0, hem = 0, head = 0, seam = 0 } = needs;
  const gap = EDGE + seam;
  const { room, foot } = divide(sheet, needs);
  // On a wide sheet the signature joins the words, which leaves the photo the full height.
  const isWide = sheet.width > sheet.height * 1.5;
  const right = sheet.width - hem - EDGE;
  const least = Math.max(widthFor(sheet.words) + 2 * padding, isWide ? signatureWidth(sheet) : 0);
  const end = isWide ? sheet.height - hem - (bleeds ? 0 : EDGE) : foot.y - (bleeds ? 0 : CLEARANCE);
  const size = fit(aspect, right - room.x - least - gap, end - room.y, mat);
  const spare = right - room.x - size.width - gap - least;
  const x = room.x + Math.max(0, spare - 260) / 2;
  const frame = { ...size, x, y: (room.y + end - size.height) / 2 };
  const stage = { x: 0, y: 0, width: 2 * x - room.x + size.width, height: end };
  const left = stage.width + gap;
  const top = Math.max(room.y, hem + head + EDGE + (padding ? 0 : 16));
  return {
    isBeside: true,
    photo: inset(frame, mat),
    frame,
    stage,
    panel: { x: left, y: top, width: right - left, height: foot.y - GAP - top },
    foot: isWide ? { ...foot, x: left, width: right - left } : foot,
  };
}

/** The signature's strip, and the room above it. Both keep clear of a story's buttons. */
function divide({ width, height, top }: Sheet, { bleeds, head = 0, hem = 0 }: Margins) {
  const covered = top - MARGIN;
  const edge = hem + (bleeds ? 0 : EDGE);
  const start = head + Math.max(covered, edge);
  const end = height - Math.max(covered, hem) - FOOT;
  return {
    room: { x: edge, y: start, width: width - 2 * edge, height: end - CLEARANCE - start },
    foot: { x: hem + 56, y: end, width: width - 2 * (hem + 56), height: FOOT },
  };
}

function fit(aspect: number, width: number, height: number, mat: number) {
  const across = Math.max(1, Math.min(width - 2 * mat, (height - 2 * mat) * aspect));
  return { width: across + 2 * mat, height: across / aspect + 2 * mat };
}

function heightFor(all: PosterWords): number {
  const [price, { label, headline, detail, badge }] = splitBadge(all);
  const rest = (label ? 44 : 0) + (detail ? 48 + detail.length * 0.55 : 0) + (badge ? 96 : 0);
  return Math.max(price ? 190 : 130, detail.length * 2.3, 76 + headline.length * 1.2 + rest);
}

function widthFor({ label, headline, detail, badge }: PosterWords): number {
  return 290 + 0.7 * (label + headline + detail + badge).length;
}

function signatureWidth({ name, words, logo }: Sheet): number {
  return (logo ? 240 : 130) + Math.max(500, name.length * 14, words.contact.length * 7.5);
}
