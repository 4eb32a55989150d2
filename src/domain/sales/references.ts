// Without vowels and S, "ni 850" and "sh500" are never taken for a reference.
export const REFERENCE_LETTERS = 'BCDFGHJKMNPRTVWXYZ';

const REFERENCE = new RegExp(
  String.raw`(?:(\bref(?:erence)?\W{0,3})|(?<![a-z\d]))([${REFERENCE_LETTERS}]{2})[ -]?(\d{3})(?![a-z\d])`,
  'gi',
);

/** Everything in a text that has a reference's form, such as KM482. Those that follow "ref" come first. */
export function referencesIn(text: string): string[] {
  const found = [...text.normalize('NFKC').replaceAll('%20', ' ').matchAll(REFERENCE)];
  const inOrder = [...found.filter(([, label]) => label), ...found];
  return [...new Set(inOrder.map(([, , letters = '', digits = '']) => `${letters.toUpperCase()}${digits}`))];
}
