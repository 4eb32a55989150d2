// The libraries that find links, names and emoji as X does. In the browser, `web/networks/parsers.ts` stands
// in for this file, and fetches it when there is a text to read.
import emojiRegex from 'emoji-regex';
import extractCashtags from 'twitter-text/dist/extractCashtags.js';
import extractMentions from 'twitter-text/dist/extractMentions.js';
import extractUrlsWithIndices from 'twitter-text/dist/extractUrlsWithIndices.js';

export const urlsIn = (text: string) => extractUrlsWithIndices(text);
export const mentionsIn = (text: string) => extractMentions(text);
export const cashtagsIn = (text: string) => extractCashtags(text);
export const emojiIn = (text: string): string[] => text.match(emojiRegex()) ?? [];
