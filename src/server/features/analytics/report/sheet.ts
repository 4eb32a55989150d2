import { createRequire } from 'node:module';
import { openSync, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';

export const COLOURS = {
  ink: '#241b15',
  muted: '#6a5e54',
  line: '#e9e1d7',
  sunken: '#f7f3ed',
  accent: '#b93c0b',
  bar: '#dd5a1a',
  good: '#166534',
  bad: '#b01c1c',
};
export const [LEFT, WIDTH, FOOT] = [44, 507, 806];
const [TOP, BOTTOM] = [44, 790];

// Parsed once, since reading a font's tables costs more than drawing a report.
const open = (weight: string) =>
  openSync(
    createRequire(import.meta.url).resolve(
      `@expo-google-fonts/plus-jakarta-sans/${weight}/PlusJakartaSans_${weight}.ttf`,
    ),
  ) as Font;
const FONTS = { regular: open('400Regular'), bold: open('700Bold') };

interface Style {
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: 'left' | 'right' | 'center';
  width?: number;
}

export type Sheet = ReturnType<typeof newSheet>;

/** A4 pages, filled from the top. */
export function newSheet(title: string, now: Date) {
  // The types do not know that PDFKit takes a parsed font.
  const [regular, bold] = [FONTS.regular, FONTS.bold] as unknown as [string, string];
  const info = { Title: title, Creator: 'Chapisha', CreationDate: now };
  const doc = new PDFDocument({ size: 'A4', margin: 0, bufferPages: true, font: '', lang: 'en', info });
  doc.registerFont('regular', regular).registerFont('bold', bold);
  let y = TOP;

  function setStyle({ size = 9, bold: isBold, colour = COLOURS.ink }: Style) {
    return doc
      .font(isBold ? 'bold' : 'regular')
      .fontSize(size)
      .fillColor(colour);
  }

  /** Reserves this height, on a new page unless `needs` fits on this one. Gives its top. */
  function take(height: number, needs = height): number {
    if (y + needs > BOTTOM) {
      doc.addPage();
      y = TOP;
    }
    y += height;
    return y - height;
  }

  /** One line, cut short to fit its width. */
  function write(text: string, x: number, top: number, style: Style = {}): void {
    const { width = WIDTH, align = 'left' } = style;
    setStyle(style);
    let line = drawable(text);
    for (let letters = Array.from(line); letters.length > 0 && doc.widthOfString(line) > width;) {
      letters = letters.slice(
        0,
        Math.min(-1, Math.floor(letters.length * (width / doc.widthOfString(line) - 1))),
      );
      line = `${letters.join('').trimEnd()}…`;
    }
    const room = align === 'left' ? 0 : width - doc.widthOfString(line);
    doc.text(line, x + (align === 'center' ? room / 2 : room), top, { lineBreak: false });
  }

  return {
    doc,
    take,
    write,

    /** A heading stays with the first `keepWith` points of what follows. */
    heading(text: string, keepWith: number): void {
      write(text, LEFT, take(40, 40 + keepWith) + 18, { size: 12, bold: true });
    },

    paragraph(text: string): void {
      const height = setStyle({ size: 8 }).heightOfString(text, { width: WIDTH }) + 3;
      const top = take(height);
      setStyle({ size: 8, colour: COLOURS.muted }).text(text, LEFT, top, { width: WIDTH });
    },

    rule(top: number, left = LEFT): void {
      doc
        .moveTo(left, top)
        .lineTo(LEFT + WIDTH, top)
        .lineWidth(0.5)
        .stroke(COLOURS.line);
    },
  };
}

/** Without what the typeface lacks, such as emoji, which would be drawn as boxes. */
export function drawable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[^ -~]/gu, (letter) =>
      FONTS.regular.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0) ? letter : ' ',
    )
    .replace(/\s+/g, ' ')
    .trim();
}
