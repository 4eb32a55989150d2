import { z } from 'zod';
import { nextId } from '../../core/counters.ts';
import type { Post } from '../../core/posts.ts';
import { Refusal } from '../../core/refusal.ts';
import { asParams, textOf, type Params } from '../../core/request.ts';
import type { Call } from './bots.ts';
import { badRequest, encoded, flag, integer, parse } from './errors.ts';
import { checkThumbnail, fileSource, takeFile, type FileKind } from './files.ts';
import { captionFields, keyboard, readText, textFields } from './text.ts';

/** What a sending method was given: the post, and the fields of each of its messages. */
export type Draft = Pick<Post, 'text' | 'media' | 'cover' | 'options'> & { contents: Params[] };

const ALBUM = { least: 2, most: 10 };

const previewSchema = z.object({
  is_disabled: z.boolean().optional(),
  url: z.string().optional(),
  prefer_small_media: z.boolean().optional(),
  prefer_large_media: z.boolean().optional(),
  show_above_text: z.boolean().optional(),
});
export const textSchema = z.object({
  ...textFields,
  link_preview_options: encoded(previewSchema).optional(),
  reply_markup: keyboard,
});
const itemSchema = z.object({
  ...captionFields,
  width: integer.optional(),
  height: integer.optional(),
  duration: integer.optional(),
  supports_streaming: flag.optional(),
  cover: fileSource.optional(),
  thumbnail: fileSource.optional(),
});
const albumSchema = z.object({
  media: encoded(z.array(z.looseObject({ type: z.enum(['photo', 'video']), media: z.string() }))),
});

export function textDraft({ params }: Call): Draft {
  const { text, parse_mode: mode, ...extras } = parse(textSchema, params);
  const contents = [{ text: readText('text', text, mode), ...extras }];
  return { text, media: [], contents, options: { parse_mode: mode, ...extras } };
}

export async function fileDraft(call: Call, kind: FileKind): Promise<Draft> {
  const extras = parse(z.object({ reply_markup: keyboard }), call.params);
  const draft = await itemDraft(call, kind, call.params[kind], call.params);
  const contents = draft.contents.map((content) => ({ ...content, ...extras }));
  return { ...draft, contents, options: { ...draft.options, ...extras } };
}

export async function albumDraft(call: Call): Promise<Draft> {
  const { media } = parse(albumSchema, call.params);
  if (media.length < ALBUM.least) throw badRequest('too few messages to send as an album');
  if (media.length > ALBUM.most) throw badRequest('too many messages to send as an album');
  const items: Draft[] = [];
  for (const item of media) {
    try {
      items.push(await itemDraft(call, item.type, item.media, item));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 400) throw error;
      const cause = textOf(asParams(error.body), 'description')?.replace('Bad Request: ', '');
      throw badRequest(`failed to send message #${items.length + 1} with the error message "${cause}"`);
    }
  }
  const groupId = nextId(call.world);
  const [captioned, ...others] = items.filter(({ text }) => text !== '');
  return {
    // The apps show a caption under an album only when just one item has one.
    text: others.length === 0 ? (captioned?.text ?? '') : '',
    media: items.flatMap((item) => item.media),
    contents: items.map(({ contents }) => ({ ...contents[0], media_group_id: groupId })),
    options: captioned?.options,
  };
}

async function itemDraft(call: Call, kind: FileKind, given: unknown, params: Params): Promise<Draft> {
  const source = fileSource.safeParse(given).data;
  if (!source) throw badRequest(`there is no ${kind} in the request`);
  const { caption: text, cover, thumbnail, ...options } = parse(itemSchema, params);
  const caption = readText('caption', text, options.parse_mode) || undefined;
  if (kind === 'video' && thumbnail) await checkThumbnail(call, thumbnail);
  const poster = kind === 'video' && cover ? await takeFile(call, 'photo', cover) : undefined;
  const { attachment, fields } = await takeFile(call, kind, source);
  const contents = [{ ...fields, caption, caption_entities: options.caption_entities }];
  return { text, media: [attachment], cover: poster?.attachment, contents, options };
}
