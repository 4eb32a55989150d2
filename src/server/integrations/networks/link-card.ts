import { fileTypeFromBuffer } from 'file-type';
import { cutAtWord } from '../../../domain/posters/design.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { storable } from '../../infra/http/storable-text.ts';
import { readAtMost } from '../../infra/read-at-most.ts';
import { openLink } from '../links/open-link.ts';
import type { Install } from './app-settings.ts';

const DEADLINE = 10 * SECOND;
const MAX_THUMBNAIL_BYTES = 1_000_000;

export interface LinkCard {
  title: string;
  description: string;
  /** The page's own JPEG or PNG, as it is. */
  thumbnail?: Buffer | undefined;
}

/**
 * A link's preview, for networks that do not fetch one. A page that cannot be read gives a card with its site's
 * name, and so does any page but a trusted one for a simulated account, whose posts reach nothing outside.
 */
export async function readLinkCard(link: string, { config }: Install, sandbox: boolean): Promise<LinkCard> {
  const trusted = config.TRUSTED_MEDIA_ORIGINS;
  const mayFetch = (url: URL | null): url is URL =>
    url !== null && (!sandbox || trusted.includes(url.origin));
  const page = URL.parse(link);
  const plain = { title: page?.hostname.replace(/^www\./, '') ?? link, description: '' };
  if (!mayFetch(page)) return plain;

  const signal = AbortSignal.timeout(DEADLINE);
  const { readPageTags } = await import('../links/read-page.ts');
  const tags = await readPageTags(link, trusted, signal).catch(() => new Map<string, string>());
  const words = (name: string, most: number) =>
    storable(cutAtWord((tags.get(`og:${name}`) || tags.get(name) || '').replace(/\s+/g, ' '), most));
  const picture = tags.get('og:image') ? URL.parse(tags.get('og:image') ?? '', link) : null;
  return {
    title: words('title', 200) || plain.title,
    description: words('description', 300),
    thumbnail: mayFetch(picture)
      ? await readThumbnail(picture, trusted, signal).catch(() => undefined)
      : undefined,
  };
}

async function readThumbnail({ href }: URL, trusted: string[], signal: AbortSignal) {
  const bytes = await readAtMost(await openLink(href, trusted, signal), MAX_THUMBNAIL_BYTES);
  const type = bytes && (await fileTypeFromBuffer(bytes));
  return type?.mime === 'image/jpeg' || type?.mime === 'image/png' ? bytes : undefined;
}
