import { byNetwork, type Network } from '../networks/network.ts';
import { FORMATS, type Format, type PostOptions } from '../networks/post-content.ts';
import { quoted } from '../text/words.ts';
import type { Field } from './fields.ts';
import { columnsOf } from './network-columns.ts';

const PLAIN_FORMAT = /^(?:|photo|image|video|status|feed|carousel|link)$/;

interface Row {
  cell: (field: Field) => string;
  /** Undefined where the cell is empty. */
  flag: (field: Field) => boolean | undefined;
  linkToPreview: string | undefined;
  notes: string[];
}

/** What each network's post is given: its own columns, over those for every network. */
export function readSettings(
  { cell, flag, linkToPreview, notes }: Row,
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

  return byNetwork((network) => {
    const own = columnsOf(network)?.read({
      text: cell,
      flag,
      format: formatIn,
      linkToPreview,
      privacy: (field, choices) => privacyOf(cell(field) || cell('privacy'), choices),
    });
    return {
      ...own,
      firstComment,
      title: own?.title || cell('title') || undefined,
      format: own?.format ?? namedFormats[network] ?? anyFormat,
    };
  });
}

/** By its code or its name. An unknown one is passed on, for the network's check to refuse. */
function privacyOf(cell: string, choices: Record<string, string>): string | undefined {
  const plain = (text: string) => text.toLowerCase().replace(/[^a-z|]/g, '');
  const found = Object.entries(choices).find(([code, names]) =>
    plain(`${code}|${names}`).split('|').includes(plain(cell)),
  );
  return found?.[0] ?? (cell.slice(0, 40) || undefined);
}
