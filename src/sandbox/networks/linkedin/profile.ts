import type { Profile } from '../../core/profile.ts';
import { activityUrn, commentUrn } from './urns.ts';

/** An account is an organisation, and its id is its URN. */
export const linkedin: Profile = {
  name: 'LinkedIn',
  idPrefix: 'urn:li:organization:7',
  idDigits: 9,
  handle: (word) => `sample-${word}-ltd`,
  administrator: ({ id, handle, name }) => ({
    id: `urn:li:person:sample-${id.slice(-9)}`,
    handle: handle.replace(/ltd$/, 'owner'),
    name: `${name} Owner`,
  }),
  path: '/linkedin/www',
  postPath: ({ id }) => `/feed/update/${activityUrn(id)}/`,
  commentId: (serial, { postId = '' }) => commentUrn(postId, serial),
  cannotHide: true,
};
