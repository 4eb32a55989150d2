import { loadSharp } from '../../server/features/media/sharp.ts';
import { setText } from '../../server/features/posters/set-text.ts';

const SIDE = 1080;
export const CREAM = '#fff7ea';
export const GOLD = '#f6b93b';

// Each drawing is centred on the origin, within 300 units of it.
export const disc = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
export const shape = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;
export const line = (path: string, stroke: string, width: number) =>
  `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
export const around = (count: number, part: string) =>
  Array.from(
    { length: count },
    (_, index) => `<g transform="rotate(${(360 * index) / count})">${part}</g>`,
  ).join('');

export function drawPoster(
  parts: string[],
  ground: string,
  words: string,
  business: string,
): Promise<Buffer> {
  const headline = setText(words, 'heavy', { width: 920, height: 100, largestSize: 84 });
  const brand = setText(business, 'medium', { width: 920, height: 50, largestSize: 40 });
  return draw(
    ground,
    `<g transform="translate(${SIDE / 2} 440)">${disc(0, 0, 375, '#ffffff18')}${parts.join('')}</g>
    ${headline.draw((SIDE - headline.width) / 2, 850, CREAM)}
    ${brand.draw((SIDE - brand.width) / 2, 962, '#ffd98a')}`,
  );
}

export const drawCentred = (parts: string[], ground: string, scale: number) =>
  draw(ground, `<g transform="translate(${SIDE / 2} ${SIDE / 2}) scale(${scale})">${parts.join('')}</g>`);

async function draw(ground: string, content: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}">
    <rect width="100%" height="100%" fill="${ground}"/>${content}
  </svg>`;
  const sharp = await loadSharp();
  return sharp(Buffer.from(svg)).jpeg({ quality: 88 }).toBuffer();
}
