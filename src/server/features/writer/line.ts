import type { Language } from '../../../domain/brand/brand.ts';
import type { Tone } from '../../../domain/planning/brief.ts';

/**
 * A stock phrase, written as "English | Kiswahili" and sometimes "| mixed". None makes a claim about a
 * business, or contains a name, which might not fit the grammar.
 */
export type Line = string;

/** Lines for each tone, and lines that suit any. */
export type Toned = Partial<Record<Tone, Line[]>> & { any: Line[] };

export function inLanguage(line: Line, language: Language): { text: string; language: Language } {
  const [en = '', sw = en, mix] = line.split(' | ');
  if (language === 'sw') return { text: sw, language };
  return language === 'mix' && mix ? { text: mix, language } : { text: en, language: 'en' };
}

export const say = (line: Line, language: Language): string => inLanguage(line, language).text;

export const inTone = (lines: Toned, tone: Tone): Line[] => interleave(lines[tone] ?? [], lines.any);

export function interleave<Item>(...lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1))).flat();
}

export const pick = (lines: Line[], turn: number): Line => lines[turn % lines.length] ?? '';
