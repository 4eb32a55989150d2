import type { PostOptions } from '../../../../domain/networks/post-content.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { OutgoingFile, Sending } from '../publisher.ts';

type Fields = Record<string, string>;

/** The place and the collaborators, which belong to the whole post. A story has neither. */
export function placeAndCollaborators({ place, collaborators = [] }: PostOptions): Fields {
  return {
    ...(place && { location_id: place.page }),
    ...(collaborators.length > 0 && { collaborators: JSON.stringify(collaborators) }),
  };
}

/** The people on one file. A photo's tags need a spot, and a video's may not have one. */
export function peopleOn({ files, options: { peopleTags = [] } }: Sending, file: OutgoingFile): Fields {
  const tags = peopleTags
    .filter((tag) => files[tag.file ?? 0] === file)
    .map(({ username, x = 0.5, y = 0.5 }) => ('image' in file ? { username, x, y } : { username }));
  return tags.length > 0 ? { user_tags: JSON.stringify(tags) } : {};
}

export async function reelCover({ cover, options: { coverAtMs } }: Sending): Promise<Fields> {
  if (cover) return { cover_url: await cover() };
  return coverAtMs === undefined ? {} : { thumb_offset: String(coverAtMs) };
}

/** Meta documents no codes for these refusals, so its words and what was sent tell which part to mend. */
export function blameExtras(
  error: unknown,
  sent: Fields,
  { place, peopleTags = [], collaborators = [] }: PostOptions,
) {
  if (!hasRemedy(error, 'rejected')) return error;
  const { message, code = '' } = error;
  const mend = (sentence: string) => new NetworkError('rejected', sentence).withCode(code);
  if (sent.location_id && /location/i.test(message))
    return mend(
      `Instagram does not know the place "${place?.name}". Edit the post to choose another or remove it.`,
    );

  const names = [
    ...(sent.user_tags ? peopleTags.map(({ username }) => username) : []),
    ...(sent.collaborators ? collaborators : []),
  ];
  if (names.length === 0 || !/\buser|collaborator/i.test(message)) return error;
  const named = names.filter((name) => message.split(/[^\w.]+/).includes(name));
  const suspects = [...new Set(named.length > 0 ? named : names)].map((name) => `@${name}`);
  return mend(
    `Instagram cannot tag or invite ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(suspects)}. ` +
      'The account must exist, be public and allow it. Edit the post to correct or remove the name.',
  );
}
