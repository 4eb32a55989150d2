import type { Brand } from '../../../../domain/brand.ts';
import type { Size } from '../../../../domain/networks/fit-image.ts';
import { capitalise } from '../../../../domain/text.ts';
import { altTextOf, MOODS, type PosterDesign } from '../../../../domain/posters/design.ts';
import { loadSharp } from '../../media/sharp.ts';

const MAX_WORDS_LENGTH = 200;
const PALETTES = [
  { ground: '#fbbf24', shape: '#f59e0b', ink: '#27160a', badge: '#27160a', onBadge: '#fff7e6' },
  { ground: '#14382c', shape: '#1c4d3c', ink: '#fdf6e7', badge: '#fbbf24', onBadge: '#27160a' },
  { ground: '#fdf1e0', shape: '#fadfbc', ink: '#3b1a0b', badge: '#b93c0b', onBadge: '#ffffff' },
  { ground: '#a8330b', shape: '#bd4213', ink: '#fff7ed', badge: '#fff7ed', onBadge: '#7c2408' },
  { ground: '#1c2547', shape: '#28345f', ink: '#f5f3ff', badge: '#fda47a', onBadge: '#1c2547' },
] as const;

interface Poster extends PosterDesign {
  brand: Brand;
  size: Size;
}

/** A headline, a price badge and the details, with the brand's name at the foot. */
export async function drawPoster({
  words,
  brand,
  size: { width, height },
  mood,
}: Poster): Promise<{ jpeg: Buffer; altText: string }> {
  const [sharp, { setText }] = await Promise.all([loadSharp(), import('./set-text.ts')]);
  const variant = MOODS.indexOf(mood);
  const { ground, shape, ink, badge, onBadge } = PALETTES[variant % PALETTES.length] ?? PALETTES[0];
  const margin = width * 0.09;
  const gap = width * 0.045;
  const column = width - 2 * margin;
  const brief = (text: string) => capitalise(text.slice(0, MAX_WORDS_LENGTH));

  const headline = setText(brief(words.headline), 'heavy', {
    width: column,
    height: height * 0.37,
    largestSize: 150,
  });
  const price = setText(brief(words.badge), 'heavy', {
    width: column - 2 * gap,
    height: 84,
    largestSize: 68,
  });
  const details = setText(brief(words.detail), 'medium', {
    width: column,
    height: height * 0.14,
    largestSize: 52,
  });
  const foot = setText(brand.name, 'heavy', { width: column, height: 48, largestSize: 38 });

  const badgeHeight = price.height > 0 ? price.height + gap : 0;
  const badgeRoom = badgeHeight > 0 ? badgeHeight + gap : 0;
  const top = (height - margin - headline.height - gap - badgeRoom - details.height) / 2;
  const badgeTop = top + headline.height + gap;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${ground}"/>
    <circle cx="${width * 0.95}" cy="${height * (variant % 2 ? 0.92 : 0.08)}" r="${width * 0.38}" fill="${shape}"/>
    <circle cx="${width * (variant % 2 ? 0.06 : 0.86)}" cy="${height * (variant % 2 ? 0.04 : 0.9)}" r="${width * 0.13}" fill="none" stroke="${shape}" stroke-width="${gap}"/>
    ${headline.draw(margin, top, ink)}
    <rect x="${margin}" y="${badgeTop}" width="${price.width + 2 * gap}" height="${badgeHeight}" rx="${badgeHeight / 2}" fill="${badge}"/>
    ${price.draw(margin + gap, badgeTop + gap / 2, onBadge)}
    ${details.draw(margin, badgeTop + badgeRoom, ink)}
    ${foot.draw(margin, height - margin - foot.height, ink)}
  </svg>`;

  return {
    jpeg: await sharp(Buffer.from(svg)).jpeg({ quality: 86, chromaSubsampling: '4:4:4' }).toBuffer(),
    altText: altTextOf(words, brand.name),
  };
}
