// Must cut words exactly as `bench/reader/corpus.py` does for training.

const MAX_PIECES = 6;

/** Only the shape of a long number matters. */
function shapeOf(part: string): string {
  if (!/^\d{3}/.test(part)) return part;
  if (part.startsWith('0')) return '[phone]';
  return /^20[12]\d$/.test(part) ? '2020' : `[${Math.min(part.length, 6)} digits]`;
}

/** A word as rows of the vocabulary: the longest piece that it knows, then the longest of the rest. */
export function piecesOf(typed: string, vocabulary: Map<string, number>): number[] {
  const plain = typed
    .slice(0, 40)
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'");
  const unknown = vocabulary.get('[UNK]') ?? 0;
  const pieces: number[] = [];
  for (const part of (plain.match(/[a-z]+|\d+|[^a-z\d]/gu) ?? ['[UNK]']).map(shapeOf))
    for (let start = 0; start < part.length;) {
      const prefix = start > 0 ? '##' : '';
      let end = part.length;
      while (end > start && !vocabulary.has(prefix + part.slice(start, end))) end -= 1;
      pieces.push(end > start ? (vocabulary.get(prefix + part.slice(start, end)) ?? unknown) : unknown);
      start = end > start ? end : part.length;
    }
  return pieces.length > MAX_PIECES ? [...pieces.slice(0, MAX_PIECES - 1), ...pieces.slice(-1)] : pieces;
}
