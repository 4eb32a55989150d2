import type { Network } from '../networks/network.ts';
import { FORMATS, type Format, type PostOptions } from '../networks/post-content.ts';
import { TIKTOK_PRIVACY } from '../networks/tiktok/rules.ts';
import { YOUTUBE_PRIVACY } from '../networks/youtube/rules.ts';
import { quoted } from '../text/words.ts';
import type { Field } from './fields.ts';

const PLAIN_FORMAT = /^(?:|photo|image|video|status|feed|carousel|link)$/;
const TIKTOK_WORDS = {
  ...TIKTOK_PRIVACY,
  PUBLIC_TO_EVERYONE: 'Everyone|Public',
  SELF_ONLY: 'Only me|Private',
};

interface Row {
  cell: (field: Field) => string;
  /** Undefined where the cell is empty. */
  flag: (field: Field) => boolean | undefined;
  notes: string[];
}

/** What each network's post is given: its own columns, over those for every network. */
export function readSettings(
  { cell, flag, notes }: Row,
  firstComment: string | undefined,
  namedFormats: Partial<Record<Network, Format>>,
): Record<Network, PostOptions> {
  function formatIn(field: Field): Format | undefined {
    const value = cell(field).toLowerCase();
    const format = FORMATS.find((known) => value === known || value === `${known}s`);
    if (!format && !PLAIN_FORMAT.test(value))
      notes.push(`${quoted(value)} is no format here, so the media decides.`);
    return format;
  }
  const anyFormat = formatIn('format');
  const basics = (network: Network, format?: Format, title = '') => ({
    firstComment,
    title: title || cell('title') || undefined,
    format: format ?? namedFormats[network] ?? anyFormat,
  });
  const isAllowed = (field: Field) => (cell(field) === '' ? undefined : !flag(field));
  // One of the two alone would read as a disclosure that was left unfinished.
  const discloses = cell('tiktokOwnBrand') + cell('tiktokBranded') !== '';

  return {
    facebook: basics('facebook', formatIn('facebookFormat')),
    instagram: basics('instagram', formatIn('instagramFormat')),
    x: basics('x'),
    youtube: {
      ...basics('youtube', formatIn('youtubeFormat'), cell('youtubeTitle')),
      privacy: privacyOf(cell('youtubePrivacy') || cell('privacy'), YOUTUBE_PRIVACY),
      madeForKids: flag('youtubeKids'),
      aiMedia: flag('youtubeAi'),
    },
    tiktok: {
      ...basics('tiktok', undefined, cell('tiktokTitle')),
      privacy: privacyOf(cell('tiktokPrivacy') || cell('privacy'), TIKTOK_WORDS),
      allowComments: isAllowed('tiktokNoComments'),
      allowDuet: isAllowed('tiktokNoDuet'),
      allowStitch: isAllowed('tiktokNoStitch'),
      aiMedia: flag('tiktokAi'),
      ...(discloses && { ownBrand: !!flag('tiktokOwnBrand'), brandedContent: !!flag('tiktokBranded') }),
    },
  };
}

/** By its code or its name. An unknown one is passed on, for the network's check to refuse. */
function privacyOf(cell: string, choices: Record<string, string>): string | undefined {
  const plain = (text: string) => text.toLowerCase().replace(/[^a-z|]/g, '');
  const found = Object.entries(choices).find(([code, names]) =>
    plain(`${code}|${names}`).split('|').includes(plain(cell)),
  );
  return found?.[0] ?? (cell.slice(0, 40) || undefined);
}
