import { HASHTAG } from '../../text/words.ts';

const RESERVED = /[\\|{}@[\]()<>#*_~]/g;
const HASHTAG_SIGN_OR_RESERVED = new RegExp(`(?!#_)(?=${HASHTAG.source})(#)|${RESERVED.source}`, 'gu');
const MARKUP = /\\(.)|\{hashtag\|\\?#\|((?:\\.|[^\\}])*)\}/gs;

/**
 * A post's text in LinkedIn's markup, "little text". LinkedIn may cut a post short at a reserved character
 * without saying so, so all are escaped but the sign that begins a hashtag.
 */
export function toLittleText(text: string): string {
  return text.replace(HASHTAG_SIGN_OR_RESERVED, (reserved, sign?: string) => sign ?? `\\${reserved}`);
}

/** The text of a post as LinkedIn gives it back, which has templates for its hashtags. */
export function fromLittleText(markup: string): string {
  return markup.replace(
    MARKUP,
    (_, escaped?: string, tag: string = '') => escaped ?? `#${fromLittleText(tag)}`,
  );
}
