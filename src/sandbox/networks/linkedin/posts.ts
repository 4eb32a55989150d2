import type { Post } from '../../core/posts.ts';
import type { World } from '../../core/world.ts';
import type { Content } from './content.ts';
import { toLittleText } from './little-text.ts';
import { activityUrn, postIdIn, postUrn } from './urns.ts';

/** What the API reads back of a post that came through it. */
export const sources = (world: World) =>
  world.journal.table<{ commentary: string; content?: Content }>('linkedin.sources');

export function findPost(world: World, urn: string): Post | undefined {
  const post = postNear(world, urn);
  return post && postUrn(post) === urn ? post : undefined;
}

/** Comments and pages also know a post by its activity. */
export function findPostOrActivity(world: World, urn: string): Post | undefined {
  const post = postNear(world, urn);
  return post && [postUrn(post), activityUrn(post.id)].includes(urn) ? post : undefined;
}

/** The post with a URN's number, whatever the URN's type. */
export function postNear(world: World, urn: string): Post | undefined {
  const post = world.posts.find(postIdIn(urn) ?? '');
  return post?.account.network === 'linkedin' ? post : undefined;
}

export function viewOfPost(world: World, post: Post) {
  return {
    id: postUrn(post),
    author: post.account.id,
    ...(sources(world).get(post.id) ?? { commentary: toLittleText(post.text) }),
    visibility: post.privacy ?? 'PUBLIC',
    distribution: { feedDistribution: 'MAIN_FEED', thirdPartyDistributionChannels: [] },
    lifecycleState: 'PUBLISHED',
    lifecycleStateInfo: { isEditedByAuthor: post.editedAt !== undefined },
    createdAt: post.publishedAt,
    publishedAt: post.publishedAt,
    lastModifiedAt: post.editedAt ?? post.publishedAt,
  };
}
