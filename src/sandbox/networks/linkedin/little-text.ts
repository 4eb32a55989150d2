import { findAccount } from '../../core/accounts.ts';
import type { World } from '../../core/world.ts';

const RESERVED = String.raw`\\|{}@[\]()<>#*_~`;
const WORD = String.raw`[\p{L}\p{M}\p{N}]+`;
const PLAIN = String.raw`(?:[^${RESERVED}]|\\[${RESERVED}])+`;

/** Sticky, so matching ends at the first reserved character that is neither escaped nor markup. */
const ELEMENT = new RegExp(
  [
    `(?<plain>${PLAIN})`,
    `#(?<tag>${WORD})`,
    String.raw`\{hashtag\|\\?#\|(?<template>${WORD})\}`,
    String.raw`@\[(?<name>${PLAIN})\]\((?<urn>urn:li:(?:person|organization):[\w-]+)\)`,
  ].join('|'),
  'guy',
);
const NEEDS_MARKUP = new RegExp(String.raw`(?<!\S)#(${WORD})|[${RESERVED}]`, 'gu');

/** Gives the `text` that readers see, and the `commentary` that the API reads back. */
export function readLittleText(world: World, sent: string) {
  let [text, commentary] = ['', ''];
  for (const { 0: element, groups = {} } of sent.matchAll(ELEMENT)) {
    const { plain, name, urn, tag = groups.template } = groups;
    const words = plain ?? name ?? '';
    const shown = tag ? `#${tag}` : words.replaceAll(/\\(.)/g, '$1');
    const isMention = urn !== undefined && findAccount(world, 'linkedin', urn)?.name === shown;
    text += shown;
    commentary += tag ? hashtag(tag) : isMention ? element : words;
  }
  return { text, commentary };
}

/** How words that were typed in LinkedIn's own app read back. */
export function toLittleText(text: string): string {
  return text.replaceAll(NEEDS_MARKUP, (match, tag?: string) => (tag ? hashtag(tag) : `\\${match}`));
}

function hashtag(word: string): string {
  return String.raw`{hashtag|\#|${word}}`;
}
