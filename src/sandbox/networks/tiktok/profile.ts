import type { Profile } from '../../core/profile.ts';

export const tiktok: Profile = {
  name: 'TikTok',
  idPrefix: 'sample-open-id-',
  idDigits: 9,
  handle: (word) => `sample.${word}.clips`,
  path: '/tiktok/www',
  postPath: ({ account, id }) => `/@${account.handle}/video/${id}`,
  needsUpload: true,
};
