import type { Profile } from '../../../core/profile.ts';

export const facebook: Profile = {
  name: 'Facebook',
  idPrefix: '11',
  idDigits: 13,
  handle: (word) => `sample.${word}`,
  path: '/meta/www',
  postPath: ({ account, id }) => `/${account.id}/posts/${id}`,
  commentId: (serial, { postId, author }) => `${postId ?? author.id}_${serial}`,
  hasMessages: true,
  hasMentions: true,
};
