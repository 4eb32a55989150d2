import { exported } from '../../infra/db/exported.ts';
import { reviewLinkPosts, reviewLinks } from './tables.ts';

export const approvalsExported = [
  exported(reviewLinkPosts, ['linkId', 'postId'], {}),
  exported(reviewLinks, ['id', 'workspaceId', 'madeBy', 'reviewer', 'expiresAt', 'createdAt'], {
    tokenHash: 'A hash',
    sealedToken: 'An encrypted secret',
  }),
];
