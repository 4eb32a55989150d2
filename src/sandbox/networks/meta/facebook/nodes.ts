import { findAccount } from '../../../core/accounts.ts';
import { commentsOn } from '../../../core/engagement.ts';
import type { Post } from '../../../core/posts.ts';
import type { Account } from '../../profiles.ts';
import { requireAccess, requirePageToken, type Call, type GraphNode } from '../graph/call.ts';
import { writeComment } from '../graph/comments.ts';
import { viewer } from '../graph/fields.ts';
import { liveStories, paged, postsInRange } from '../graph/paging.ts';
import { uploads, type Upload } from '../uploads.ts';
import { COMMENT_FIELDS, graphIdOf, PAGE_FIELDS, PHOTO_FIELDS, POST_FIELDS } from './fields.ts';
import { pageInsights, postInsights, videoInsights } from './insights.ts';
import { findPhoto, type Photo } from './photos.ts';
import { postPhoto, postPhotoStory, postToFeed } from './publish.ts';
import { postOfVideo, STORY_FIELDS, VIDEO_FIELDS } from './video-fields.ts';
import { postUprightVideo, postVideo } from './videos.ts';

const POST_DEFAULTS = 'created_time,message';

export function findFacebookNode(call: Call, id: string): GraphNode | undefined {
  const page = findAccount(call.world, 'facebook', id);
  if (page) return pageNode(call, page);
  const post = call.world.posts.find(id.split('_')[1] ?? id);
  if (post?.account.network === 'facebook' && [graphIdOf(post), post.id].includes(id))
    return postNode(call, post);
  const video = uploads(call.world).get(id);
  if (video?.account.network === 'facebook') return videoNode(call, video);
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
    'POST videos': () => postVideo(call, page),
    'POST video_reels': () => postUprightVideo(call, page, 'reel'),
    'POST video_stories': () => postUprightVideo(call, page, 'story'),
    'POST photo_stories': () => postPhotoStory(call, page),
    'GET stories'() {
      requirePageToken(call, 'pages_read_engagement');
      return paged(
        call,
        liveStories(call, page),
        viewer(call, STORY_FIELDS, Object.keys(STORY_FIELDS).join()),
      );
    },
  };
}

function postNode(call: Call, post: Post): GraphNode {
  requireAccess(call, post.account, graphIdOf(post));
  requirePageToken(call, 'pages_read_engagement');
  return {
    GET: () => viewer(call, POST_FIELDS, POST_DEFAULTS)(post),
    'GET insights': () => postInsights(call, post),
    'POST comments': () => writeComment(call, 'facebook', post),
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

function videoNode(call: Call, video: Upload): GraphNode {
  requireAccess(call, video.account, video.id);
  const post = postOfVideo(call.world, video);
  return {
    ...(post && { ...postNode(call, post), 'GET video_insights': () => videoInsights(call, post) }),
    GET: () => viewer(call, VIDEO_FIELDS, 'description')(video),
  };
}

function photoNode(call: Call, photo: Photo): GraphNode {
  requireAccess(call, photo.page, photo.media.id);
  return { GET: () => viewer(call, PHOTO_FIELDS, 'created_time')(photo) };
}
