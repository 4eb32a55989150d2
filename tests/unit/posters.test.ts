import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { BLANK_BRAND } from '../../src/domain/brand/brand.ts';
import { contrast, READABLE } from '../../src/domain/posters/colour.ts';
import { contactLine, designFor, LAYOUTS, MAX_POSTER_WORDS, MOODS } from '../../src/domain/posters/design.ts';
import { paletteOf } from '../../src/domain/posters/palette.ts';
import { SHAPE_SIZES } from '../../src/domain/posters/shapes.ts';
import { suggestWords } from '../../src/domain/posters/suggest-words.ts';
import { ANGLES } from '../../src/domain/writing/idea.ts';
import { compose, toSvg } from '../../src/server/features/posters/compose.ts';
import { setText } from '../../src/server/features/posters/set-text.ts';
import { undrawable } from '../../src/server/features/posters/shape-word.ts';
import { picture } from '../support/pictures.ts';

const FACES = ['heavy', 'medium', 'tall', 'serif', 'italic'] as const;
const EVERYDAY = 'asali safi Kĩrĩnyaga Mũrang’a ŨTAMŨ fresh delivery KES 12,500 na ya tunawaletea & 🍯'.split(
  ' ',
);
const AWKWARD = [
  'W'.repeat(70),
  'tulichowatengenezeeni',
  'https://example.com/shop/honey?size=500&from=poster',
  '</svg><image/>',
  '"\'&amp;',
  '👩🏾‍🌾🇰🇪❤️',
  'u\u0303',
  'شاي',
  '\n',
];
const SEED = { seed: 1 };
const BLANK_WORDS = { label: '', headline: '', detail: '', badge: '', contact: '' };

const hex = (channels) => `#${Buffer.from(channels).toString('hex')}`;
const colours = fc.array(fc.uint8Array({ minLength: 3, maxLength: 3 }).map(hex), { maxLength: 3 });
const textOf = (words: string[], maxLength: number) =>
  fc
    .array(fc.constantFrom(...words), { maxLength: Math.ceil(maxLength / 4), size: 'max' })
    .map((chosen) => chosen.join(' ').slice(0, maxLength));

const white = `data:image/png;base64,${(await picture(8, 8, '#ffffff').png().toBuffer()).toString('base64')}`;
const photos = [0.2, 9 / 16, 3 / 4, 1, 4 / 3, 6].map((aspect) => ({ url: white, blurUrl: white, aspect }));

const postersOf = (layout, words: string[]) =>
  fc.record<any>({
    layout: fc.constant(layout),
    mood: fc.constantFrom(...MOODS),
    size: fc.constantFrom(...Object.values(SHAPE_SIZES)),
    brand: fc.record({ name: textOf(words, 60), colours }),
    photo: fc.option(fc.constantFrom(...photos), { nil: undefined, freq: 3 }),
    words: fc.record(
      Object.fromEntries(Object.entries(MAX_POSTER_WORDS).map(([name, max]) => [name, textOf(words, max)])),
    ),
  });

const letteringOf = ({ marks }) => marks.filter((mark) => typeof mark !== 'string' && mark.height > 0);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The least contrast between any words and the pixels that are really behind them. */
async function worstContrast(drawing): Promise<number> {
  const scale = 0.25;
  const size = { width: Math.round(drawing.width * scale), height: Math.round(drawing.height * scale) };
  const backdrop = { ...drawing, marks: drawing.marks.filter((mark) => typeof mark === 'string') };
  const pixels = await sharp(toSvg(backdrop, size)).removeAlpha().raw().toBuffer();
  let worst = Infinity;
  for (const { x, y, width, height, colour } of letteringOf(drawing)) {
    const behind = new Set<number>();
    for (let row = Math.ceil(y * scale); row < (y + height) * scale - 1; row++)
      for (let at = Math.ceil(x * scale); at < (x + width) * scale - 1; at++)
        behind.add(pixels.readUIntBE(3 * (row * size.width + at), 3));
    for (const ground of behind)
      worst = Math.min(worst, contrast(colour, `#${ground.toString(16).padStart(6, '0')}`));
  }
  return worst;
}

describe.each(LAYOUTS)('the %s layout', (layout) => {
  it('keeps any words on the sheet, apart, off the photo, and readable on what is behind them', () =>
    fc.assert(
      fc.asyncProperty(postersOf(layout, [...EVERYDAY, ...AWKWARD]), async (poster) => {
        const drawing = compose(poster);
        const texts = letteringOf(drawing);
        for (const text of texts) {
          const margins = [
            text.x,
            text.y,
            drawing.width - text.x - text.width,
            drawing.height - text.y - text.height,
          ];
          expect(Math.min(...margins)).toBeGreaterThan(30);
          expect(texts.filter((other) => other !== text && overlap(text, other))).toHaveLength(0);
          expect(Boolean(drawing.photoBox && overlap(text, drawing.photoBox))).toBe(false);
        }
        expect(await worstContrast(drawing)).toBeGreaterThanOrEqual(READABLE);
      }),
      { ...SEED, numRuns: 12, endOnFailure: true },
    ));

  it('cuts no everyday words that are within the limits', () => {
    fc.assert(
      fc.property(postersOf(layout, EVERYDAY), (poster) => {
        expect(letteringOf(compose(poster)).filter(({ isCut }) => isCut)).toHaveLength(0);
      }),
      { ...SEED, numRuns: 12, endOnFailure: true },
    );
  });
});

describe('lettering', () => {
  const box = { width: 400, height: 160, largestSize: 120 };
  const outlines = (text: string, face) => setText(text, face, box).draw(0, 0, '#000');

  it.each(FACES)('in the %s face puts no ink outside its box', (face) =>
    fc.assert(
      fc.asyncProperty(textOf([...EVERYDAY, ...AWKWARD], 200), async (text) => {
        const cover = `<rect x="19" y="19" width="${box.width + 2}" height="${box.height + 2}" fill="#fff"/>`;
        const marks = [setText(text, face, box).draw(20, 20, '#000'), cover];
        const size = { width: 440, height: 200 };
        const pixels = await sharp(toSvg({ ...size, marks }, size))
          .flatten({ background: '#fff' })
          .raw()
          .toBuffer();
        expect(pixels.equals(Buffer.alloc(pixels.length, 255))).toBe(true);
      }),
      { ...SEED, numRuns: 10, endOnFailure: true },
    ),
  );

  it.each(FACES)('in the %s face draws ĩ and ũ with their tildes, however they were typed', (face) => {
    for (const letter of 'ĩũĨŨ') {
      const [plain] = letter.normalize('NFD');
      expect(outlines(letter, face)).toContain('<path');
      expect(outlines(letter, face)).not.toBe(outlines(plain, face));
      expect(outlines(letter.normalize('NFD'), face)).toBe(outlines(letter, face));
    }
  });

  it('draws markup and emoji as outlines', () => {
    expect(outlines('<b>&"', 'heavy').match(/<path/g)).toHaveLength(5);
    expect(outlines('<b>&"', 'heavy')).not.toMatch(/<b>|&/);
    expect(outlines('🍯', 'heavy')).toContain('<path');
    expect(undrawable('🍯 👩🏾‍🌾 🇰🇪 ❤️ 1️⃣ Mũrang’a')).toEqual([]);
  });

  it('warns of what it had to leave out', () => {
    const words = { ...BLANK_WORDS, headline: 'Chai 茶', contact: '🍯'.repeat(200) };
    const poster = {
      layout: 'tip',
      mood: 'brand',
      words,
      brand: BLANK_BRAND,
      size: SHAPE_SIZES.square,
    } as const;
    expect(compose(poster).warnings).toEqual([
      expect.stringContaining('did not fit'),
      expect.stringContaining('茶'),
    ]);
  });
});

describe('a design', () => {
  it('has readable inks whatever the brand colours', () => {
    fc.assert(
      fc.property(colours, fc.constantFrom(...MOODS), (chosen, mood) => {
        const { ground, card, night } = paletteOf({ name: '', colours: chosen }, mood);
        for (const { fill, tone, ink, highlight, pop, onPop } of [ground, card, night]) {
          const ratios = [ink, highlight].flatMap((one) => [contrast(one, fill), contrast(one, tone)]);
          expect(Math.min(...ratios, contrast(pop, onPop))).toBeGreaterThanOrEqual(READABLE);
        }
      }),
      { ...SEED, numRuns: 1000 },
    );
  });

  it('uses every layout over a month, and never one look twice running', () => {
    const designs = ANGLES.flatMap((angle) =>
      Array.from({ length: 16 }, (_, position) =>
        designFor({ angle, position, words: { headline: 'Honey' } }, BLANK_BRAND),
      ),
    );
    expect(new Set(designs.map(({ layout }) => layout)).size).toBe(LAYOUTS.length);
    expect(
      designs.filter(
        ({ layout, mood }, at) => layout === designs[at - 1]?.layout && mood === designs[at - 1]?.mood,
      ),
    ).toEqual([]);
  });

  it('gives numbers whole or not at all', () => {
    const brand = {
      ...BLANK_BRAND,
      whatsapp: '0712 345 678',
      paybill: '400200',
      paybillAccount: 'A1',
      place: 'x'.repeat(60),
    };
    expect(contactLine(brand)).toBe('WhatsApp 0712 345 678 · Paybill 400200, Acc. A1');
    expect(contactLine(brand, { byCall: true })).toMatch(/^Call 0712 345 678 · /);
    const words = { headline: `${'honey '.repeat(22)}at 12,500,000` };
    expect(designFor({ angle: 'offer', position: 0, words }, brand).words.headline).toMatch(/honey at…$/);
  });

  it("takes its first words from a post's text", () => {
    expect(suggestWords('Honey at Ksh. 1,200 a jar. Order today!\n\n#honey')).toEqual({
      headline: 'Honey at Ksh. 1,200 a jar',
      detail: 'Order today!',
      badge: 'Ksh. 1,200',
    });
  });
});
