import type { Profile } from '../../core/profile.ts';

export const shortcodeOf = (id: string) => `C${id}`;

export const threads: Profile = {
  name: 'Threads',
  idPrefix: '254',
  idDigits: 14,
  handle: (word) => `sample.${word}.threads`,
  path: '/threads/www',
  postPath: ({ account, id }) => `/@${account.handle}/post/${shortcodeOf(id)}`,
  repliesArePosts: true,
  hasMentions: true,
};
