import type { Brand } from '../brand/brand.ts';
import { partsOf, toPassage } from '../facts/passage.ts';
import type { Angle } from '../writing/idea.ts';
import type { Crop } from './crop.ts';

export const LAYOUTS = [
  'offer',
  'photo',
  'showcase',
  'quote',
  'tip',
  'question',
  'event',
  'holiday',
  'snapshot',
  'notice',
] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Each mood is another arrangement of the brand's colours. */
export const MOODS = ['brand', 'light', 'dark', 'accent'] as const;
export type Mood = (typeof MOODS)[number];

export const MAX_POSTER_WORDS = { label: 30, headline: 140, detail: 180, badge: 40, contact: 90 };
export const MAX_PICTURE_PROMPT_LENGTH = 600;

export interface PosterWords {
  /** A word or two above the headline. */
  label: string;
  headline: string;
  detail: string;
  /** A price, a discount or a date. */
  badge: string;
  /** Under the brand's name. */
  contact: string;
}

export interface PosterDesign {
  layout: Layout;
  mood: Mood;
  words: PosterWords;
  /** Without one, the whole photo shows. */
  crop?: Crop | null | undefined;
}

/** What a post tells its poster. */
export interface PosterIdea {
  angle: Angle;
  words: Pick<PosterWords, 'headline'> & Partial<Omit<PosterWords, 'contact'>>;
  /** The post's place in its series: neighbours get different looks. */
  position: number;
  /** It will be drawn with a photo. */
  hasPhoto?: boolean;
}

type Contact = Pick<Brand, 'whatsapp' | 'till' | 'paybill' | 'paybillAccount' | 'place'>;
/** `byCall` is for a number that is not known to be on WhatsApp. */
type ContactOptions = { byCall?: boolean };

const LAYOUTS_BY_ANGLE: Record<Angle, Layout[]> = {
  offer: ['offer', 'showcase', 'photo', 'notice'],
  tip: ['tip', 'snapshot'],
  question: ['question'],
  story: ['quote', 'photo', 'snapshot'],
  behind: ['snapshot', 'photo', 'quote'],
  event: ['event', 'notice'],
  news: ['notice', 'snapshot'],
  holiday: ['holiday'],
};

export function designFor(
  { angle, words, position, hasPhoto }: PosterIdea,
  brand: Contact,
  options?: ContactOptions,
): PosterDesign {
  // Any layout can show a photo, but the photo layout comes first.
  const layouts = LAYOUTS_BY_ANGLE[angle].toSorted((a, b) =>
    hasPhoto ? Number(b === 'photo') - Number(a === 'photo') : 0,
  );
  const line = (field: keyof typeof words) => cutAtWord(words[field] ?? '', MAX_POSTER_WORDS[field]);
  return {
    layout: layouts[position % layouts.length] ?? 'offer',
    // The extra step keeps a layout from always getting the same mood.
    mood: MOODS[(position + Math.floor(position / MOODS.length)) % MOODS.length] ?? 'brand',
    words: {
      label: line('label'),
      headline: line('headline'),
      detail: line('detail'),
      badge: line('badge'),
      contact: contactLine(brand, options),
    },
  };
}

/** How to order and pay, and where, as far as the line has room. */
export function contactLine(
  { whatsapp, till, paybill, paybillAccount, place }: Contact,
  { byCall }: ContactOptions = {},
): string {
  const payment = till ? `Till ${till}` : paybill && `Paybill ${paybill}`;
  const account = !till && paybill && paybillAccount ? `, Acc. ${paybillAccount}` : '';
  return [whatsapp && `${byCall ? 'Call' : 'WhatsApp'} ${whatsapp}`, `${payment}${account}`, place]
    .filter(Boolean)
    .reduce((line, part) => {
      const longer = line ? `${line} · ${part}` : part;
      return longer.length <= MAX_POSTER_WORDS.contact ? longer : line;
    }, '');
}

const READING_ORDER = ['label', 'headline', 'badge', 'detail', 'contact'] as const;

export const passageOfPoster = (words: PosterWords): string =>
  toPassage(READING_ORDER.map((part) => words[part]));

export function posterOfPassage(passage: string): PosterWords {
  const [label = '', headline = '', badge = '', detail = '', contact = ''] = partsOf(passage);
  return { label, headline, badge, detail, contact };
}

/** `cutAtWord` may add an ellipsis to a line that is already full. */
export const fitsPoster = (words: PosterWords): boolean =>
  words.headline !== '' && READING_ORDER.every((part) => words[part].length <= MAX_POSTER_WORDS[part] + 1);

/** Describes the poster for people who cannot see it. */
export function altTextOf(
  { label, headline, badge, detail, contact }: PosterWords,
  brandName: string,
): string {
  const sentences = [label, headline, badge, detail, contact]
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((text) => (/[.!?…:]$/.test(text) ? text : `${text}.`));
  return `Poster${brandName && ` from ${brandName}`}: ${sentences.join(' ')}`;
}

/** Cuts between words, so that no price or number is cut in half. */
export function cutAtWord(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength).replace(/\s*\S*$/, '')}…`;
}
