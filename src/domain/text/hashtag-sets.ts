import { hashtagsMissingFrom } from './hashtags.ts';

export const MAX_SETS = 50;
export const MAX_SET_NAME = 40;
export const MAX_SET_HASHTAGS = 30;
export const MAX_SET_TEXT = 1000;

/** The text with those of the hashtags that it lacks: on its last line if that holds only hashtags, else below. */
export function withHashtags(text: string, hashtags: string[]): string {
  const added = hashtagsMissingFrom(text, hashtags);
  if (added.length === 0) return text;
  const body = text.trimEnd();
  const lastWords = body.slice(body.lastIndexOf('\n') + 1).split(/\s+/);
  const gap = lastWords.every((word) => word.startsWith('#')) ? ' ' : '\n\n';
  return `${body}${body && gap}${added.join(' ')}`;
}
