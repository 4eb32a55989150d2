import { z } from 'zod';
import { entryOf, webUrl } from '../../core/request.ts';
import { badRequest, encoded } from './errors.ts';

const LONGEST = { text: 4096, caption: 1024 };
const MOST_RAW_BYTES = 32_768;
const TAGS = 'a b strong i em u ins s strike del span tg-spoiler tg-emoji code pre blockquote'.split(' ');
const NAMED_ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"' };
const MARKDOWN =
  /\\([^])|\[((?:\\.|[^\]\\])*)\]\((?:\\.|[^)\\])*\)|`+([^`]*)`+|(\|\||__|[*_~])|^>|([[\]()`>#+\-=|{}.!])|([^])/gm;

const entities = encoded(
  z.array(z.looseObject({ type: z.string(), offset: z.int().min(0), length: z.int().min(1) })),
).optional();
const words = z.union([z.string(), z.number().transform(String)]).default('');
const button = z.looseObject({
  text: z.string().min(1),
  url: z.string().refine(webUrl, 'Wrong HTTP URL').optional(),
});

export const textFields = { text: words, entities, parse_mode: z.string().optional() };
export const captionFields = {
  caption: words,
  caption_entities: entities,
  parse_mode: z.string().optional(),
};
export const keyboard = encoded(z.object({ inline_keyboard: z.array(z.array(button)) })).optional();

/** The text that readers see. Its length is counted in UTF-16 units, the stricter of the two readings. */
export function readText(kind: keyof typeof LONGEST, raw: string, mode = ''): string {
  if (Buffer.byteLength(raw) > MOST_RAW_BYTES) throw badRequest('text is too long');
  const text = withoutMarkup(raw, mode.toLowerCase()).trim();
  if (kind === 'text' && text === '') throw badRequest('message text is empty');
  if (text.length > LONGEST[kind]) {
    throw badRequest(kind === 'text' ? 'message is too long' : 'message caption is too long');
  }
  return text;
}

function withoutMarkup(raw: string, mode: string): string {
  if (mode === 'html') return withoutHtml(raw);
  if (mode === 'markdownv2') return withoutMarkdown(raw);
  if (mode !== '') throw badRequest('unsupported parse_mode');
  return raw;
}

function withoutHtml(raw: string): string {
  const open: string[] = [];
  const text = raw.replace(/<(\/?)([\w-]*)[^>]*(>?)/g, (_tag, slash: string, name: string, end: string) => {
    const tag = name.toLowerCase();
    if (!TAGS.includes(tag) || !end) throw unparsed(`Unsupported start tag "${tag}"`);
    if (!slash) open.push(tag);
    else if (open.pop() !== tag) throw unparsed(`Unmatched end tag "${tag}"`);
    return '';
  });
  if (open.length > 0) throw unparsed(`Can't find end tag corresponding to start tag "${open.at(-1)}"`);
  return text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w+));/gi, (whole, code?: string, name: string = '') =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (entryOf(NAMED_ENTITIES, name) ?? whole),
  );
}

function withoutMarkdown(raw: string): string {
  const open = new Set<string>();
  let text = '';
  // One match at a time, so that a text full of stray brackets is refused at its first.
  for (const [, escaped, label, code, marker, reserved, plain] of raw.matchAll(MARKDOWN)) {
    if (reserved)
      throw unparsed(`Character '${reserved}' is reserved and must be escaped with the preceding '\\'`);
    if (marker && !open.delete(marker)) open.add(marker);
    text += plain ?? escaped ?? code ?? (label ? withoutMarkdown(label) : '');
  }
  if (open.size > 0) throw unparsed("Can't find end of the entity");
  return text;
}

const unparsed = (cause: string) => badRequest(`can't parse entities: ${cause}`);
