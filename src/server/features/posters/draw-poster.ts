import { THUMBNAIL_SIDE } from '../../../domain/media/limits.ts';
import { altTextOf } from '../../../domain/posters/design.ts';
import { inLightTurn } from '../media/image-turns.ts';
import { loadSharp } from '../media/sharp.ts';
import type { Poster } from './compose.ts';

const PREVIEW_WIDTH = 540;

// The fonts' reader is loaded on first use, to keep an idle process small.
let fontsOpen: Promise<void> | undefined;

async function loadTools() {
  await (fontsOpen ??= import('./shape-word.ts').then(({ openFonts }) => openFonts()));
  return Promise.all([loadSharp(), import('./compose.ts')]);
}

export const drawPoster = (poster: Poster) => inLightTurn('posters', () => draw(poster));

async function draw(poster: Poster) {
  const [sharp, { compose, toSvg }] = await loadTools();
  const { data, info } = await sharp(toSvg(compose(poster), poster.size))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixels = () => sharp(data, { raw: info });
  return {
    jpeg: await pixels().jpeg({ quality: 86, chromaSubsampling: '4:4:4' }).toBuffer(),
    thumbnail: await pixels()
      .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside' })
      .webp({ quality: 72, effort: 1 })
      .toBuffer(),
    altText: altTextOf(poster.words, poster.brand.name),
  };
}

/** The same drawing, small enough to fetch at every pause in typing. */
export async function previewPoster(poster: Poster, width = PREVIEW_WIDTH) {
  const [sharp, { compose, toSvg }] = await loadTools();
  const drawing = compose(poster);
  const height = Math.round((width * drawing.height) / drawing.width);
  const webp = await inLightTurn('previews', () =>
    sharp(toSvg(drawing, { width, height })).webp({ quality: 76, effort: 2 }).toBuffer(),
  );
  return {
    image: `data:image/webp;base64,${webp.toString('base64')}`,
    altText: altTextOf(poster.words, poster.brand.name),
    warnings: drawing.warnings,
  };
}
