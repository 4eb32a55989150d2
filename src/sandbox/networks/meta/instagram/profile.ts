import type { Profile } from '../../../core/profile.ts';

export const instagram: Profile = {
  name: 'Instagram',
  idPrefix: '178414',
  idDigits: 11,
  handle: (word) => `sample.${word}.photos`,
  // The last Page has no Instagram account.
  named: 2,
  path: '/meta/instagram',
  postPath: ({ id }) => `/p/${id}/`,
  hasMessages: true,
};
