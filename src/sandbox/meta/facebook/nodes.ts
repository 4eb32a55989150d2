import { commentsOn } from '../../core/engagement.ts';
import type { Post } from '../../core/posts.ts';
import type { Account } from '../../core/world.ts';
import { PAGES } from '../accounts.ts';
import { requireAccess, requirePageToken, type Call, type GraphNode } from '../graph/call.ts';
import { viewer } from '../graph/fields.ts';
import { paged, postsInRange } from '../graph/paging.ts';
import { COMMENT_FIELDS, graphIdOf, PAGE_FIELDS, PHOTO_FIELDS, POST_FIELDS } from './fields.ts';
import { pageInsights, postInsights } from './insights.ts';
import { findPhoto, type Photo } from './photos.ts';
import { postPhoto, postToFeed } from './publish.ts';

const POST_DEFAULTS = 'created_time,message';

export function findFacebookNode(call: Call, id: string): GraphNode | undefined {
  const page = PAGES.find((candidate) => candidate.id === id);
  if (page) return pageNode(call, page);
  const post = call.world.posts.find(id.split('_')[1] ?? '');
  if (post?.account.network === 'facebook' && graphIdOf(post) === id) return postNode(call, post);
  const photo = findPhoto(call.world, id);
  return photo && photoNode(call, photo);
}

function pageNode(call: Call, page: Account): GraphNode {
  requireAccess(call, page, page.id);
  const listPosts = (...scopes: string[]) => {
    requirePageToken(call, 'pages_read_engagement', ...scopes);
    return paged(call, postsInRange(call, page), viewer(call, POST_FIELDS, POST_DEFAULTS));
  };
  return {
    GET: () => viewer(call, PAGE_FIELDS, 'name')(page),
    'GET published_posts': () => listPosts(),
    'GET posts': () => listPosts(),
    'GET feed': () => listPosts('pages_read_user_content'),
    'GET insights': () => pageInsights(call, page),
    'POST feed': () => postToFeed(call, page),
    'POST photos': () => postPhoto(call, page),
  };
}

function postNode(call: Call, post: Post): GraphNode {
  requireAccess(call, post.account, graphIdOf(post));
  requirePageToken(call, 'pages_read_engagement');
  return {
    GET: () => viewer(call, POST_FIELDS, POST_DEFAULTS)(post),
    'GET insights': () => postInsights(call, post),
    'GET comments'() {
      requirePageToken(call, 'pages_read_user_content');
      return paged(
        call,
        commentsOn(call.world, post),
        viewer(call, COMMENT_FIELDS, 'created_time,from,message'),
      );
    },
    DELETE() {
      requirePageToken(call, 'pages_manage_posts');
      call.world.posts.remove(post);
      return { success: true };
    },
  };
}

function photoNode(call: Call, photo: Photo): GraphNode {
  requireAccess(call, photo.page, photo.media.id);
  return { GET: () => viewer(call, PHOTO_FIELDS, 'created_time')(photo) };
}
