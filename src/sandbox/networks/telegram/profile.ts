import type { Profile } from '../../core/profile.ts';

export const telegram: Profile = {
  name: 'Telegram',
  idPrefix: '-1002',
  idDigits: 9,
  handle: (word) => `sample_${word}_news`,
  path: '/telegram/www',
  postPath: ({ account, key }) => `/${account.handle}/${key}`,
  repliesArePosts: true,
  cannotHide: true,
};
