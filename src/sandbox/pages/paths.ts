import type { Post } from '../core/posts.ts';
import type { World } from '../core/world.ts';
import { PROFILES, type Account } from '../networks/profiles.ts';

export function feedPath(world: World, account: Account): string {
  return `${world.root}${PROFILES[account.network].path}/${account.handle}`;
}

export function postPath(world: World, post: Post): string {
  const site = PROFILES[post.account.network];
  return `${world.root}${site.path}${site.postPath(post)}`;
}

export function messagesPath(world: World, { network, handle }: Account, visitorName?: string): string {
  const query = visitorName === undefined ? '' : `?name=${encodeURIComponent(visitorName)}`;
  return `${world.root}/messages/${network}/${handle}${query}`;
}

export function mediaPath(world: World, { file }: { file: string }): string {
  return `${world.root}/media/${file}`;
}

export function avatarPath(world: World, account: Account): string {
  return `${world.root}/avatars/${account.handle}.svg`;
}
