import { inArray } from 'drizzle-orm';
import { partsOf, toPassage } from '../../../../domain/facts/passage.ts';
import type { Stated } from '../../../../domain/facts/stated.ts';
import type { PostOptions } from '../../../../domain/networks/post-content.ts';
import { passageOfPoster, posterOfPassage, type PosterWords } from '../../../../domain/posters/design.ts';
import type { Db } from '../../../infra/db/database.ts';
import type { Media } from '../../media/media.ts';
import { posterDesigns } from '../../posters/tables.ts';

export interface CopyFile {
  /** Null once it is deleted. */
  media: Media | null;
  /** For a poster: what it must say, what its picture says now, and the photo in it. */
  poster?: { words: PosterWords; drawn: PosterWords; photoId: string | null };
}

/** Everything that one delivery publishes: its text, options and files, and the facts stated in them. */
export interface Copy {
  text: string;
  options: PostOptions;
  files: CopyFile[];
  stated: Stated | null;
}

/** Gives a function that adds a poster's words to one of these files. `words` are those of a poster that is still to be redrawn. */
export async function fileReader(db: Db, all: Media[]) {
  const ids = [...new Set(all.filter(({ kind }) => kind === 'image').map(({ id }) => id))];
  const made =
    ids.length > 0 ? await db.select().from(posterDesigns).where(inArray(posterDesigns.mediaId, ids)) : [];
  const byId = new Map(made.map((one) => [one.mediaId, one]));
  return (media: Media | null, words?: PosterWords | null): CopyFile => {
    const poster = media && byId.get(media.id);
    if (!poster) return { media };
    const drawn = poster.design.words;
    return { media, poster: { words: words ?? drawn, drawn, photoId: poster.photoId } };
  };
}

/** Its own words first, then each poster's. */
export function passagesOf({ text, options, files }: Omit<Copy, 'stated'>): [string, ...string[]] {
  const { title = '', thread = [], firstComment = '', link = '' } = options;
  return [
    toPassage([title, text, ...thread, firstComment, link]),
    ...files.flatMap(({ poster }) => (poster ? passageOfPoster(poster.words) : [])),
  ];
}

/** The reverse of `passagesOf`. */
export function withPassages(copy: Copy, [own = '', ...posters]: string[]): Copy {
  const [title, text = '', ...thread] = partsOf(own);
  const [firstComment, link] = thread.splice(-2);
  const changed = { title, firstComment, link: link || undefined, thread: thread.filter(Boolean) };
  const options = Object.entries(copy.options).map(([name, value]: [string, unknown]) => [
    name,
    name in changed ? changed[name as keyof typeof changed] : value,
  ]);
  return {
    ...copy,
    text,
    options: Object.fromEntries(options) as PostOptions,
    files: copy.files.map(({ media, poster }) =>
      poster ? { media, poster: { ...poster, words: posterOfPassage(posters.shift() ?? '') } } : { media },
    ),
  };
}

/** The same for two lists of files that show the same, once their posters are redrawn. */
export const filesKey = (files: CopyFile[]): string =>
  JSON.stringify(files.map(({ media, poster }) => [media?.id, poster && passageOfPoster(poster.words)]));

export const saysTheSame = (a: Copy, b: Copy): boolean =>
  passagesOf(a)[0] === passagesOf(b)[0] && filesKey(a.files) === filesKey(b.files);
