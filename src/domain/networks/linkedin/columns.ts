import { networkColumns } from '../columns.ts';

export const linkedinColumns = networkColumns({
  columns: {
    linkedinFormat: { label: 'format', headings: 'linkedintype linkedinposttype' },
    linkedinTitle: { label: 'title', headings: 'linkedintitle' },
    linkedinPreview: { label: 'link preview', headings: 'linkedinshowlinkpreview linkedinlinkpreview' },
  },
  read: (cells) => ({
    format: cells.format('linkedinFormat'),
    title: cells.text('linkedinTitle'),
    link: cells.flag('linkedinPreview') ? cells.linkToPreview : undefined,
  }),
});
