import PDFDocument from 'pdfkit';
import { lettersOf } from '../../../../domain/text/letters.ts';
import { drawable, FONTS, runsOf } from './fonts.ts';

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
const MOST_LETTERS_A_LINE = 300;

interface Style {
  size?: number;
  bold?: boolean;
  colour?: string;
  align?: 'left' | 'right' | 'center';
  width?: number;
}

export type Sheet = ReturnType<typeof newSheet>;

/** A4 pages, filled from the top. */
export function newSheet(title: string, author: string, now: Date) {
  const info = { Title: title, Author: author, Creator: 'Chapisha', CreationDate: now };
  const doc = new PDFDocument({ size: 'A4', margin: 0, bufferPages: true, font: '', lang: 'en', info });
  // The types do not know that PDFKit takes a parsed font.
  for (const [name, font] of Object.entries(FONTS)) doc.registerFont(name, font as unknown as string);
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

  function measured(line: string, style: Style) {
    return runsOf(line).map((run) => {
      setStyle(style);
      if (run.isEmoji) doc.font('emoji');
      return { ...run, width: doc.widthOfString(run.text) };
    });
  }

  const widthOf = (line: string, style: Style) =>
    measured(line, style).reduce((sum, run) => sum + run.width, 0);

  /** How many of these letters fit on a line, before `ending`. */
  function fitting(letters: string[], style: Style, ending = ''): number {
    const { width = WIDTH } = style;
    let count = letters.length;
    while (count > 1) {
      const needed = widthOf(letters.slice(0, count).join('') + ending, style);
      if (needed <= width) break;
      count = Math.max(1, Math.min(count - 1, Math.ceil((count * width) / needed)));
    }
    return count;
  }

  /** One line, cut short to fit its width. */
  function write(text: string, x: number, top: number, style: Style = {}): void {
    const { width = WIDTH, align = 'left', size = 9 } = style;
    let line = drawable(text);
    if (widthOf(line, style) > width) {
      const letters = lettersOf(line);
      line = `${letters
        .slice(0, fitting(letters, style, '…'))
        .join('')
        .trimEnd()}…`;
    }
    let pen = x + (width - widthOf(line, style)) * { left: 0, center: 0.5, right: 1 }[align];
    const baseline = top + (size * FONTS.regular.ascent) / FONTS.regular.unitsPerEm;
    for (const run of measured(line, style)) {
      setStyle(style);
      if (run.isEmoji) doc.font('emoji');
      doc.text(run.text, pen, baseline, { lineBreak: false, baseline: 'alphabetic' });
      pen += run.width;
    }
  }

  /** Breaks the text between words, into lines of the style's width. */
  function wrap(text: string, style: Style): string[] {
    const lines = [];
    for (const letters = lettersOf(drawable(text)); letters.length > 0;) {
      const count = fitting(letters.slice(0, MOST_LETTERS_A_LINE), style);
      const afterSpace = count < letters.length ? letters.lastIndexOf(' ', count) + 1 : 0;
      lines.push(letters.splice(0, afterSpace || count).join(''));
    }
    return lines;
  }

  return {
    doc,
    take,
    write,
    wrap,

    /** The whole text, on as many lines as it needs. */
    writeLines(text: string, lineHeight: number, style: Style): void {
      for (const line of wrap(text, style)) write(line, LEFT, take(lineHeight), style);
    },

    /** At a place of its own, and cut short after `most` lines. */
    writeBlock(text: string, x: number, top: number, most: number, style: Style & { size: number }): void {
      const lines = wrap(text, style);
      const shown = [...lines.slice(0, most - 1), lines.slice(most - 1).join('')];
      for (const [index, line] of shown.entries()) write(line, x, top + index * style.size * 1.35, style);
    },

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
