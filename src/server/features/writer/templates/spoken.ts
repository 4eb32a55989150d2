// Only before another word: "here it is" and "we hope you are too" cannot be shortened.
const SHORT_FORMS: [RegExp, string][] = [
  [/\b(do|did|does|have|is|are|were|was|should|would) not\b/gi, "$1n't"],
  [/\bcannot\b/g, "can't"],
  [/\b(here|that|it|there|what) is(?= (?!to\b|once\b|again\b)[\p{L}{])/giu, "$1's"],
  [/\b(we|you) are(?= (?!too\b)[\p{L}{])/giu, "$1're"],
  [/\b(we|you) will(?= (?!not\b)\p{L})/giu, "$1'll"],
  [/\b(we|you) would(?= (?:love|like|hate)\b)/gi, "$1'd"],
  [/\b(we|you) have(?= (?:been|earned|checked)\b)/gi, "$1've"],
  [/\bLet us(?= talk\b)/g, "Let's"],
];

/** One of our own English lines, as people say it. Never used on the user's words. */
export const spoken = (line: string): string =>
  SHORT_FORMS.reduce((text, [long, short]) => text.replace(long, short), line);
