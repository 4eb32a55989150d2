import type { Network, Account } from '../core/network.ts';
import type { Post } from '../core/posts.ts';
import type { World } from '../core/world.ts';

type Site = { name: string; path: string; postPath: (post: Post) => string };

/** Where each network's website stands inside the sandbox. */
export const SITES: Record<Network, Site> = {
  x: { name: 'X', path: '/x/www', postPath: ({ account, id }) => `/${account.handle}/status/${id}` },
  facebook: {
    name: 'Facebook',
    path: '/meta/www',
    postPath: ({ account, id }) => `/${account.id}/posts/${id}`,
  },
  instagram: { name: 'Instagram', path: '/meta/instagram', postPath: ({ id }) => `/p/${id}/` },
  tiktok: {
    name: 'TikTok',
    path: '/tiktok/www',
    postPath: ({ account, id }) => `/@${account.handle}/video/${id}`,
  },
  youtube: { name: 'YouTube', path: '/google/www', postPath: ({ id }) => `/watch?v=${id}` },
};

export function feedPath(world: World, account: Account): string {
  return `${world.root}${SITES[account.network].path}/${account.handle}`;
}

export function postPath(world: World, post: Post): string {
  const site = SITES[post.account.network];
  return `${world.root}${site.path}${site.postPath(post)}`;
}

export function mediaPath(world: World, { file }: { file: string }): string {
  return `${world.root}/media/${file}`;
}

export function avatarPath(world: World, account: Account): string {
  return `${world.root}/avatars/${account.handle}.svg`;
}
