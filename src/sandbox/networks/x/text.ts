import type TwitterText from 'twitter-text';
import { forbidden, invalidRequest } from './errors.ts';
import { mediaKey } from './media.ts';
import type { Tweet } from './tweets.ts';

type Parser = typeof TwitterText;
type Link = {
  start: number;
  end: number;
  url: string;
  expanded_url: string;
  display_url: string;
  media_key?: string;
};

const LONGEST = 280;

// Built at run time because the compiler's target has no `v` flag, though Node 20 does.
const EMOJI = new RegExp(String.raw`\p{RGI_Emoji}`, 'gv');

export async function loadParser(): Promise<Parser> {
  return (await import('twitter-text')).default;
}

export function checkText(parser: Parser, text: string): void {
  if (/[\uFFFE\uFEFF\uFFFF]/.test(text)) throw invalidRequest('The text contains an invalid character.');
  // twitter-text counts the parts of emoji newer than itself. X counts any emoji as it does this one.
  const { weightedLength } = parser.parseTweet(text.normalize('NFC').replace(EMOJI, '😀'));
  if (weightedLength > LONGEST) throw forbidden();
  if (parser.extractCashtags(text).length > 1)
    throw forbidden('Posts are limited to a maximum of one cashtag.');
}

/** The text as X gives it back: escaped, with a reply's names and t.co links, and with one more link for the photos. */
export function storedText(parser: Parser, post: Tweet): { text: string; urls: Link[] } {
  const urls: Link[] = [];
  let text = post.addressed.map(({ handle }) => `@${handle} `).join('');
  const appendLink = (target: string, key?: string) => {
    const url = `https://t.co/${BigInt(post.id).toString(36).slice(-8)}${String(urls.length).padStart(2, '0')}`;
    const start = Array.from(text).length;
    const shown = target.replace(/^https?:\/\//i, '');
    const expanded = shown === target ? `http://${target}` : target;
    urls.push({
      start,
      end: start + url.length,
      url,
      expanded_url: expanded,
      display_url: shown,
      media_key: key,
    });
    text += url;
  };

  const source = post.text.normalize('NFC').trim();
  let position = 0;
  for (const { url, indices } of parser.extractUrlsWithIndices(source)) {
    text += escape(source.slice(position, indices[0]));
    appendLink(url);
    position = indices[1];
  }
  text += escape(source.slice(position));

  const [photo] = post.media;
  if (photo) {
    if (text !== '') text += ' ';
    appendLink(
      `https://x.com/${post.author.handle}/status/${post.id}/${photo.video ? 'video' : 'photo'}/1`,
      mediaKey(photo),
    );
  }
  return { text, urls };
}

function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
