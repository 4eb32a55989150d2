import { byNetwork, NETWORK_NAMES } from '../networks/network.ts';
import { OWN_COLUMNS, type OwnField } from './network-columns.ts';

/** What a column can hold, by the name that a person chooses it by. */
export const FIELD_LABELS = {
  text: 'Text',
  date: 'Date, or date and time',
  time: 'Time',
  platforms: 'Platforms',
  media: 'Media',
  altText: 'Alt text',
  link: 'Link',
  hashtags: 'Hashtags',
  comment: 'First comment',
  title: 'Title',
  format: 'Format',
  privacy: 'Privacy',
  products: 'Products',
  draft: 'Draft',
  ...byNetwork((network) => `${NETWORK_NAMES[network].short}: yes or no`),
  elsewhere: 'Another platform: yes or no',
  ...(Object.fromEntries(OWN_COLUMNS.map(({ field, label }) => [field, label])) as Record<OwnField, string>),
  ignore: 'Leave out',
};

export type Field = keyof typeof FIELD_LABELS;
export const FIELDS = Object.keys(FIELD_LABELS) as Field[];

/** Whether a file can have several columns of it. */
export const isRepeatable = (field: Field) => ['media', 'altText', 'elsewhere', 'ignore'].includes(field);

/** A column's letters in a spreadsheet: A for the first, AA for the 27th. */
export function lettersOf(index: number): string {
  return (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
