import { networkColumns } from '../columns.ts';
import { YOUTUBE_PRIVACY } from './rules.ts';

export const youtubeColumns = networkColumns({
  columns: {
    youtubeFormat: { label: 'format', headings: 'youtubeposttype youtubevideotype' },
    youtubeTitle: { label: 'title', headings: 'youtubetitle youtubevideotitle' },
    youtubePrivacy: { label: 'privacy', headings: 'youtubeprivacy youtubevideoprivacy' },
    youtubeKids: { label: 'made for kids', headings: 'madeforkids youtubevideoforkids' },
    youtubeAi: { label: 'made with AI', headings: 'youtubeaigeneratedcontent' },
  },
  read: (cells) => ({
    format: cells.format('youtubeFormat'),
    title: cells.text('youtubeTitle'),
    privacy: cells.privacy('youtubePrivacy', YOUTUBE_PRIVACY),
    madeForKids: cells.flag('youtubeKids'),
    aiMedia: cells.flag('youtubeAi'),
  }),
});
