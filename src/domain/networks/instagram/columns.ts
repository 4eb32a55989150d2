import { networkColumns } from '../columns.ts';

export const instagramColumns = networkColumns({
  columns: {
    instagramFormat: { label: 'format', headings: 'instagramposttype' },
  },
  read: (cells) => ({ format: cells.format('instagramFormat') }),
});
