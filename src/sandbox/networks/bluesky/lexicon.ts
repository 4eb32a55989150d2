import { z } from 'zod';
import { parse } from './errors.ts';
import { GATE, LIKE, POST } from './names.ts';

export const LARGEST_VIDEO = 300_000_000;

const segmenter = new Intl.Segmenter();

const tooBig = (what: string, most: number, got: number) => `${what} too big (maximum ${most}, got ${got})`;

function words(mostGraphemes: number) {
  const mostBytes = mostGraphemes * 10;
  return z.string().superRefine((text, context) => {
    const bytes = Buffer.byteLength(text);
    if (bytes > mostBytes) return context.addIssue(tooBig('string', mostBytes, bytes));
    if (text.length <= mostGraphemes) return;
    const graphemes = [...segmenter.segment(text)].length;
    if (graphemes > mostGraphemes) context.addIssue(tooBig('grapheme', mostGraphemes, graphemes));
  });
}

function list<Item>(item: z.ZodType<Item>, most: number) {
  return z.array(item).superRefine(({ length }, context) => {
    if (length > most) context.addIssue(tooBig('array', most, length));
  });
}

function blob(accepted: RegExp, most: number) {
  return z.object({
    $type: z.literal('blob'),
    ref: z.object({ $link: z.string() }),
    mimeType: z.string().regex(accepted, 'Wrong type of file'),
    size: z.int().superRefine((size, context) => {
      if (size > most) context.addIssue(tooBig('blob', most, size));
    }),
  });
}

const time = z.iso.datetime({ offset: true });
const uri = z.string().regex(/^\w+:(\/\/)?[^\s/]\S*$/, 'Invalid URI');
const atUri = z.string().regex(/^at:\/\/\S+$/, 'Invalid AT URI');
const language = z.string().regex(/^[a-z]{2,3}(-[a-zA-Z\d]+)*$/, 'Invalid language');
const strongRef = z.object({ uri: atUri, cid: z.string().regex(/^b[a-z2-7]{58}$/, 'Invalid CID') });
const aspectRatio = z.object({ width: z.int().min(1), height: z.int().min(1) });
const image = z.object({
  image: blob(/^image\//, 2_000_000),
  alt: z.string(),
  aspectRatio: aspectRatio.optional(),
});

const facet = z.object({
  index: z.object({ byteStart: z.int().min(0), byteEnd: z.int().min(0) }),
  features: z.array(
    z.discriminatedUnion('$type', [
      z.object({ $type: z.literal('app.bsky.richtext.facet#link'), uri }),
      z.object({
        $type: z.literal('app.bsky.richtext.facet#mention'),
        did: z.string().regex(/^did:[a-z]+:\S+$/, 'Invalid DID'),
      }),
      z.object({ $type: z.literal('app.bsky.richtext.facet#tag'), tag: words(64) }),
    ]),
  ),
});

const embed = z.discriminatedUnion('$type', [
  z.object({ $type: z.literal('app.bsky.embed.images'), images: list(image, 4) }),
  z.object({
    $type: z.literal('app.bsky.embed.gallery'),
    items: list(image.extend({ $type: z.literal('app.bsky.embed.gallery#image'), aspectRatio }), 20),
  }),
  z.object({
    $type: z.literal('app.bsky.embed.video'),
    video: blob(/^video\/mp4$/, LARGEST_VIDEO),
    alt: words(1000).optional(),
    aspectRatio: aspectRatio.optional(),
    captions: list(z.object({ lang: language, file: blob(/^text\/vtt$/, 20_000) }), 20).optional(),
  }),
  z.object({
    $type: z.literal('app.bsky.embed.external'),
    external: z.object({
      uri,
      title: z.string(),
      description: z.string(),
      thumb: blob(/^image\//, 1_000_000).optional(),
    }),
  }),
]);

const recordSchema = z.discriminatedUnion('$type', [
  z.object({
    $type: z.literal(POST),
    createdAt: time,
    text: words(300),
    facets: z.array(facet).optional(),
    langs: list(language, 3).optional(),
    tags: list(words(64), 8).optional(),
    reply: z.object({ root: strongRef, parent: strongRef }).optional(),
    embed: embed.optional(),
  }),
  z.object({
    $type: z.literal(GATE),
    createdAt: time,
    post: atUri,
    allow: list(z.looseObject({ $type: z.string() }), 5).optional(),
    hiddenReplies: list(atUri, 300).optional(),
  }),
  z.object({ $type: z.literal(LIKE), createdAt: time, subject: strongRef }),
]);

export type RecordValue = z.infer<typeof recordSchema>;
export type PostValue = Extract<RecordValue, { text: string }>;
export type GateValue = Extract<RecordValue, { post: string }>;
export type StrongRef = z.infer<typeof strongRef>;
export type BlobRef = z.infer<ReturnType<typeof blob>>;

/** Fields that the lexicon does not know are allowed, and are kept. */
export function readRecord(collection: string, record: object): RecordValue {
  const what = `${collection} record`;
  parse(z.object({ $type: z.literal(collection) }), record, what, '$.record');
  parse(recordSchema, record, what, '$.record');
  return record as RecordValue;
}
