import { networkColumns } from '../columns.ts';
import { TIKTOK_PRIVACY } from './rules.ts';

const PRIVACY_WORDS = {
  ...TIKTOK_PRIVACY,
  PUBLIC_TO_EVERYONE: 'Everyone|Public',
  SELF_ONLY: 'Only me|Private',
};

export const tiktokColumns = networkColumns({
  columns: {
    tiktokTitle: { label: 'title', headings: 'tiktoktitle' },
    tiktokPrivacy: { label: 'privacy', headings: 'tiktokprivacy tiktokpostprivacy' },
    tiktokNoComments: { label: 'no comments', headings: 'tiktokdisablecomments' },
    tiktokNoDuet: { label: 'no duets', headings: 'tiktokdisableduet' },
    tiktokNoStitch: { label: 'no stitches', headings: 'tiktokdisablestitch' },
    tiktokOwnBrand: { label: 'your brand', headings: 'tiktokyourbrand' },
    tiktokBranded: { label: 'branded content', headings: 'tiktokbrandedcontent' },
    tiktokAi: { label: 'made with AI', headings: 'tiktokaigeneratedcontent tiktokisaigeneratedcontent' },
  },
  ignored: 'tiktokmusicpreviewurl tiktokmusicthumbnailurl',
  read: ({ text, flag, privacy }) => {
    const isAllowed = (column: Parameters<typeof text>[0]) =>
      text(column) === '' ? undefined : !flag(column);
    // If either cell is filled, both options are set, because one alone would count as an unfinished disclosure.
    const discloses = text('tiktokOwnBrand') + text('tiktokBranded') !== '';
    return {
      title: text('tiktokTitle'),
      privacy: privacy('tiktokPrivacy', PRIVACY_WORDS),
      allowComments: isAllowed('tiktokNoComments'),
      allowDuet: isAllowed('tiktokNoDuet'),
      allowStitch: isAllowed('tiktokNoStitch'),
      aiMedia: flag('tiktokAi'),
      ...(discloses && { ownBrand: !!flag('tiktokOwnBrand'), brandedContent: !!flag('tiktokBranded') }),
    };
  },
});
