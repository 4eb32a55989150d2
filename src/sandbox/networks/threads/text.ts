import { textOf, webUrl, type Params } from '../../core/request.ts';
import { invalid } from './errors.ts';

const LONGEST_TEXT = 500;
const MOST_LINKS = 5;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f|\u20e3/u;
const LINK = /\b(?:https?:\/\/|www\.)\S*[^\s.,;:!?)]/gi;
const TAG = /(?<!\S)#(?!\d+(?![\p{L}\p{N}_]))([\p{L}\p{M}\p{N}_]{1,50})/u;
const REPLY_CONTROLS = [
  'everyone',
  'accounts_you_follow',
  'mentioned_only',
  'parent_post_author_only',
  'followers_only',
];

const graphemes = new Intl.Segmenter();

/** A container's words, and the choices that go with them under Threads' own names. */
export function readWords(params: Params, type: string) {
  const text = textOf(params, 'text') ?? '';
  const link = textOf(params, 'link_attachment');
  if (type === 'TEXT' && text.trim() === '') throw invalid('The parameter text is required.');
  if (isTooLong(text)) throw invalid(`Param text must be at most ${LONGEST_TEXT} characters long.`);
  if (link !== undefined && (type !== 'TEXT' || !webUrl(link))) {
    throw invalid('Param link_attachment must be a URL, and is only for text posts.');
  }
  if (new Set([...linksIn(text), ...(link ? [link] : [])]).size > MOST_LINKS) {
    throw invalid(`THREADS_API__LINK_LIMIT_EXCEEDED: A post takes at most ${MOST_LINKS} links.`);
  }
  return { text, link, options: readOptions(params) };
}

export const linksIn = (text: string) => text.match(LINK) ?? [];
export const firstTagIn = (text: string) => TAG.exec(text)?.[1];

/** An emoji counts as its UTF-8 bytes, and anything else by code point. */
function isTooLong(text: string): boolean {
  let length = 0;
  for (const { segment } of graphemes.segment(text)) {
    length += EMOJI.test(segment) ? Buffer.byteLength(segment) : Array.from(segment).length;
    if (length > LONGEST_TEXT) return true;
  }
  return false;
}

function readOptions(params: Params) {
  const topic = textOf(params, 'topic_tag');
  const audience = textOf(params, 'reply_control');
  if (topic !== undefined && !/^[^.&]{1,50}$/u.test(topic)) {
    throw invalid('Param topic_tag must have 1 to 50 characters, and no periods or ampersands.');
  }
  if (audience !== undefined && !REPLY_CONTROLS.includes(audience)) {
    throw invalid(`Param reply_control must be one of {${REPLY_CONTROLS.join(', ')}}.`);
  }
  return (topic ?? audience) ? { topic_tag: topic, reply_control: audience } : undefined;
}
