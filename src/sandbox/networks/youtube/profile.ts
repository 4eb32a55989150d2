import type { Profile } from '../../core/profile.ts';

export const youtube: Profile = {
  name: 'YouTube',
  idPrefix: 'UCsample',
  idDigits: 16,
  handle: (word) => `sample-${word}`,
  path: '/google/www',
  postPath: ({ id }) => `/watch?v=${id}`,
  commentId: (serial, { parentId }) => (parentId ? `${parentId}.${serial}` : `Ug${serial}`),
};
