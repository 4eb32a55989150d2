// The installed app's icons, drawn from the favicon so that the two cannot differ.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { root } from './checkout.js';

const LOGO = join(root, 'src/web/public/favicon.svg');
const LOGO_SIZE = 32;
const CLEAR = '#0000';
const PAGE = '#fbf8f4';

// Android and iOS cut their own shape out of the last two, so those have a margin.
const ICONS = [
  { name: '192', size: 192, margin: 0, background: CLEAR },
  { name: '512', size: 512, margin: 0, background: CLEAR },
  { name: 'maskable', size: 512, margin: 108, background: PAGE },
  { name: 'apple', size: 180, margin: 28, background: PAGE },
];

export async function drawIcons(folder) {
  mkdirSync(folder, { recursive: true });
  for (const { name, size, margin, background } of ICONS) {
    const inner = size - 2 * margin;
    await sharp(LOGO, { density: (72 * inner) / LOGO_SIZE })
      .resize(inner)
      .flatten(background !== CLEAR && { background })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
      .png({ palette: true, effort: 1 })
      .toFile(join(folder, `${name}.png`));
  }
}
