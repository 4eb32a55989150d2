import type { Report } from '../../../../contract/report-page.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { figureText, MEASURE_NAMES } from '../../../../domain/results/figures.ts';
import { shortDate } from '../../../../domain/time/dates.ts';
import { dateIn } from '../../../../domain/time/wall-clock.ts';
import { COLOURS, LEFT, WIDTH, type Sheet } from './sheet.ts';

const [ACROSS, GAP] = [4, 11];
const SIDE = (WIDTH - (ACROSS - 1) * GAP) / ACROSS;
const CAPTION = 28;
const HEIGHT = SIDE + CAPTION + 74;
const FIGURES = ['interactions', 'views', 'engagement'] as const;

type Post = Report['topPosts'][number];

export function drawPosts(sheet: Sheet, { topPosts, timeZone }: Report, pictures: Map<string, Buffer>): void {
  if (topPosts.length === 0) return;
  sheet.heading('Top posts', HEIGHT);
  for (let first = 0; first < topPosts.length; first += ACROSS) {
    const top = sheet.take(HEIGHT);
    for (const [column, post] of topPosts.slice(first, first + ACROSS).entries()) {
      const x = LEFT + column * (SIDE + GAP);
      drawFace(sheet, post, pictures.get(post.id), x, top);
      drawFigures(sheet, post, timeZone, x, top + SIDE + CAPTION + 4);
      if (post.url) sheet.doc.link(x, top, SIDE, SIDE, post.url);
    }
  }
}

/** The picture over its caption. A post without one shows its words in the place of both. */
function drawFace(sheet: Sheet, { title }: Post, picture: Buffer | undefined, x: number, top: number): void {
  const { doc } = sheet;
  if (picture) {
    doc.save().roundedRect(x, top, SIDE, SIDE, 6).clip();
    doc.image(picture, x, top, { width: SIDE, height: SIDE }).restore();
    sheet.writeBlock(title, x, top + SIDE + 6, 2, { size: 8, bold: true, width: SIDE });
  } else {
    doc.roundedRect(x, top, SIDE, SIDE + CAPTION - 2, 6).fill(COLOURS.sunken);
    sheet.writeBlock(title, x + 9, top + 10, 9, { size: 10, bold: true, width: SIDE - 18 });
  }
}

function drawFigures(sheet: Sheet, post: Post, timeZone: string, x: number, top: number): void {
  const muted = { size: 7.5, colour: COLOURS.muted, width: SIDE };
  const day = shortDate(dateIn(new Date(post.publishedAt), timeZone));
  sheet.write(`${NETWORK_NAMES[post.network].short} · ${day}`, x, top, muted);
  for (const [index, measure] of FIGURES.entries()) {
    const y = top + 16 + index * 12;
    const look = post[measure] === null ? muted : { size: 7.5, bold: true, width: SIDE };
    sheet.write(MEASURE_NAMES[measure], x, y, muted);
    sheet.write(figureText(measure, post[measure]), x, y, { ...look, align: 'right' });
  }
}
