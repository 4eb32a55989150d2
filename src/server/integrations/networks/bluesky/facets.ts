import { z } from 'zod';
import { lettersOf } from '../../../../domain/text/letters.ts';
import { urlsIn } from '../../../../domain/text/parsers.ts';
import { HASHTAG } from '../../../../domain/text/words.ts';
import { unlessRefused } from '../outcome.ts';
import { callBluesky, type Session } from './api.ts';

const MENTION = /(?<![\p{L}\p{N}_@/])@((?:[a-z\d][a-z\d-]*\.)+[a-z](?:[a-z\d-]*[a-z\d])?)/giu;
const MAX_HANDLE_LENGTH = 253;
const HANDLE_PART = /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/i;
const MAX_TAG_LETTERS = 64;
const MAX_TAG_BYTES = 640;
const FACET = 'app.bsky.richtext.facet';

interface Span {
  start: number;
  end: number;
  feature: object;
}

/** Bluesky links nothing by itself: each link, mention and hashtag is named, by its place in UTF-8 bytes. */
export async function facetsIn(session: Session, text: string) {
  const spans: Span[] = [];
  function add(start: number, words: string, feature: object) {
    const end = start + words.length;
    if (!spans.some((other) => start < other.end && other.start < end)) spans.push({ start, end, feature });
  }

  for (const { url, indices } of urlsIn(text)) {
    const uri = URL.parse(/^https?:/i.test(url) ? url : `https://${url}`)?.href;
    if (uri) add(indices[0], url, { $type: `${FACET}#link`, uri });
  }
  for (const { 0: words, 1: handle = '', index } of text.matchAll(MENTION)) {
    const did = await resolveHandle(session, handle);
    if (did) add(index, words, { $type: `${FACET}#mention`, did });
  }
  for (const { 0: words, index } of text.matchAll(HASHTAG)) {
    const tag = words.slice(1);
    if (lettersOf(tag).length <= MAX_TAG_LETTERS && Buffer.byteLength(tag) <= MAX_TAG_BYTES)
      add(index, words, { $type: `${FACET}#tag`, tag });
  }

  const bytesBefore = (at: number) => Buffer.byteLength(text.slice(0, at));
  return spans
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, feature }) => ({
      index: { byteStart: bytesBefore(start), byteEnd: bytesBefore(end) },
      features: [feature],
    }));
}

/** A name that nobody has stays plain text. */
async function resolveHandle(session: Session, handle: string) {
  // The server answers a malformed one with a 500, which would hold the post back at every try.
  if (handle.length > MAX_HANDLE_LENGTH || !handle.split('.').every((part) => HANDLE_PART.test(part)))
    return undefined;
  const query = { handle: handle.toLowerCase() };
  const found = await callBluesky(
    session,
    'com.atproto.identity.resolveHandle',
    { query },
    z.object({ did: z.string() }),
  ).catch(unlessRefused);
  return found?.did;
}
