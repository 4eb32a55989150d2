import type { Profile } from '../../core/profile.ts';
import { POST, tidAt, uriOf } from './names.ts';

export const bluesky: Profile = {
  name: 'Bluesky',
  idPrefix: 'did:plc:sampleaccount',
  idDigits: 11,
  handle: (word) => `sample-${word}.bsky.social`,
  visitorHandle: (usual) => `${usual.replaceAll('_', '-')}.bsky.social`,
  path: '/bluesky/www/profile',
  postPath: ({ account, key }) => `/${account.handle}/post/${key}`,
  commentId: (serial, { author, writtenAt }) => uriOf(author.id, POST, tidAt(writtenAt, serial)),
  repliesArePosts: true,
  hasMentions: true,
};
