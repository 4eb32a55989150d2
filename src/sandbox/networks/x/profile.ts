import type { Profile } from '../../core/profile.ts';

export const x: Profile = {
  name: 'X',
  idPrefix: '180',
  idDigits: 16,
  handle: (word) => `sample_${word}`,
  path: '/x/www',
  postPath: ({ account, id }) => `/${account.handle}/status/${id}`,
  repliesArePosts: true,
  hasMentions: true,
};
