const segmenter = new Intl.Segmenter();

/** As a reader counts them: an emoji, or a letter with its accents, is one. */
export const lettersOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);
