/** Markup that is safe to send. Only the `html` tag and fixed text should make one. */
export type Html = { markup: string };

type Piece = Html | string | number | false | undefined | Piece[];

/** Escapes everything put into it, apart from other `html` results. */
export function html(strings: TemplateStringsArray, ...pieces: Piece[]): Html {
  return { markup: strings.map((text, index) => text + render(pieces[index])).join('') };
}

function render(piece: Piece): string {
  if (piece === false || piece === undefined) return '';
  if (Array.isArray(piece)) return piece.map(render).join('');
  if (typeof piece === 'object') return piece.markup;
  return String(piece).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
