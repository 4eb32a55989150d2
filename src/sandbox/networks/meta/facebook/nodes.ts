import { findAccount } from '../../../core/accounts.ts';
import type { Post } from '../../../core/posts.ts';
import type { Account } from '../../profiles.ts';
import { requireAccess, requirePageToken, type Call, type GraphNode } from '../graph/call.ts';
import { writeComment } from '../graph/comments.ts';
import { missingObject } from '../graph/errors.ts';
import { viewer } from '../graph/fields.ts';
import { liveStories, paged, postsInRange } from '../graph/paging.ts';
import { listConversations } from '../messaging/conversations.ts';
import { sendMessage } from '../messaging/send.ts';
import { subscriptionEdges } from '../subscriptions.ts';
import { uploads, type Upload } from '../uploads.ts';
import { commentNode, createdId, listComments, listTagged } from './comments.ts';
import { graphIdOf, PAGE_FIELDS, PHOTO_FIELDS, POST_FIELDS } from './fields.ts';
import { pageInsights, postInsights, videoInsights } from './insights.ts';
import { findPhoto, type Photo } from './photos.ts';
import { deletePost, editPost, postPhoto, postPhotoStory, postToFeed, PUBLISHING_SCOPES } from './publish.ts';
import { postOfVideo, STORY_FIELDS, VIDEO_FIELDS } from './video-fields.ts';
import { finishes, postUprightVideo, postVideo } from './videos.ts';

const POST_DEFAULTS = 'created_time,message';

export function findFacebookNode(call: Call, id: string): GraphNode | undefined {
  const page = findAccount(call.world, 'facebook', id);
  if (page) return pageNode(call, page);
  const post = call.world.posts.find(id.split('_')[1] ?? id);
  if (post?.account.network === 'facebook' && [graphIdOf(post), post.id].includes(id))
    return postNode(call, post);
  const comment = call.world.comments.find(id);
  if (comment?.account.network === 'facebook') return commentNode(call, comment);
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
    ...subscriptionEdges(call, page),
    'GET tagged': () => listTagged(call, page),
    'GET conversations': () => listConversations(call, page),
    'POST messages': () => sendMessage(call, page),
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
  const asPage = (handle: () => unknown) => () => {
    requirePageToken(call, 'pages_read_engagement');
    return handle();
  };
  return {
    GET: asPage(() => viewer(call, POST_FIELDS, POST_DEFAULTS)(post)),
    'GET insights': asPage(() => postInsights(call, post)),
    'POST comments': asPage(() => writeComment(call, post, (comment) => createdId(call, comment))),
    'GET comments': () => listComments(call, post),
    POST: () => editPost(call, post, 'message'),
    DELETE: () => deletePost(call, post),
  };
}

function videoNode(call: Call, video: Upload): GraphNode {
  requireAccess(call, video.account, video.id);
  const read = () => viewer(call, VIDEO_FIELDS, 'description')(video);
  const post = postOfVideo(call.world, video);
  if (!post && finishes(call.world).get(video.id)?.postId) throw missingObject(video.id);
  if (!post) return { GET: read };
  requirePageToken(call, 'pages_read_engagement');
  return {
    ...postNode(call, post),
    GET: read,
    POST: () => editPost(call, post, 'description'),
    'GET video_insights': () => videoInsights(call, post),
  };
}

function photoNode(call: Call, photo: Photo): GraphNode {
  const { world } = call;
  const { id } = photo.media;
  requireAccess(call, photo.page, id);
  const post = world.posts.find(photo.postId ?? '');
  if (photo.postId && !post?.media.some((item) => item.id === id)) throw missingObject(id);
  const read = { GET: () => viewer(call, PHOTO_FIELDS, 'created_time')(photo) };
  if (!post) return read;
  return {
    ...read,
    DELETE() {
      if (post.media.length === 1) return deletePost(call, post);
      requirePageToken(call, ...PUBLISHING_SCOPES);
      world.posts.replace({ ...post, media: post.media.filter((item) => item.id !== id) });
      return { success: true };
    },
  };
}
