import { networkColumns } from '../columns.ts';

export const facebookColumns = networkColumns({
  columns: {
    facebookFormat: { label: 'format', headings: 'facebookposttype' },
  },
  read: (cells) => ({ format: cells.format('facebookFormat') }),
});
