import { nextId } from '../../../core/counters.ts';
import { publishUnlessFaulty } from '../../../core/faults.ts';
import type { Post } from '../../../core/posts.ts';
import { textOf, webUrl } from '../../../core/request.ts';
import type { Account } from '../../profiles.ts';
import { flagOf, requirePageToken, type Call } from '../graph/call.ts';
import { GRAPH_ERRORS, graphError, invalidParameter } from '../graph/errors.ts';
import { expireToken, throttle } from '../graph/faults.ts';
import { viewer } from '../graph/fields.ts';
import { graphIdOf, POST_FIELDS } from './fields.ts';
import { attachedPhotos, photos, unusedPhoto, uploadPhoto } from './photos.ts';

const LONGEST_TEXT = 63_206;
export const PUBLISHING_SCOPES = ['pages_manage_posts', 'pages_read_engagement'];

export function postToFeed(call: Call, page: Account) {
  requirePageToken(call, ...PUBLISHING_SCOPES);
  const { world, params } = call;
  if (flagOf(params, 'published') === false) throw invalidParameter('The sandbox has no unpublished posts');
  const attached = attachedPhotos(call, page);
  const message = textOf(params, 'message') ?? '';
  const link = textOf(params, 'link');
  if (link !== undefined && !webUrl(link)) throw graphError(100, 'The URL is invalid.', { subcode: 2061006 });
  if (link && attached.length > 0) throw invalidParameter('A post takes a link or attached_media, not both');

  if (attached.length === 0) {
    if (message.trim() === '' && !link)
      throw invalidParameter('A post needs a message, a link or attached_media');
    const previous = world.posts.lastOf(page);
    if (previous?.text === message && previous.link === link && previous.media.length === 0) {
      throw graphError(506, 'Duplicate status message');
    }
  }
  return publish(
    call,
    page,
    { text: message, link, media: attached.map(({ media }) => media) },
    viewer(call, POST_FIELDS, 'id'),
  );
}

export async function postPhoto(call: Call, page: Account) {
  requirePageToken(call, ...PUBLISHING_SCOPES);
  const photo = await uploadPhoto(call, page);
  const { id } = photo.media;
  if (flagOf(call.params, 'published') === false) return { id };
  const text = textOf(call.params, 'caption') ?? '';
  return publish(call, page, { text, media: [photo.media] }, (post) => ({ id, post_id: graphIdOf(post) }));
}

export function postPhotoStory(call: Call, page: Account) {
  requirePageToken(call, ...PUBLISHING_SCOPES);
  const { media } = unusedPhoto(call.world, page, textOf(call.params, 'photo_id'));
  return publish(call, page, { text: '', format: 'story', media: [media] }, (post) => ({
    success: true,
    post_id: post.id,
  }));
}

export function editPost(call: Call, post: Post, parameter: 'message' | 'description') {
  requirePageToken(call, ...PUBLISHING_SCOPES);
  const { world, params } = call;
  const text = textOf(params, parameter);
  if (text === undefined) throw invalidParameter(`The parameter ${parameter} is required`);
  if (post.format === 'story') throw invalidParameter('A story cannot be edited');
  if (post.elsewhere)
    throw graphError(200, '(#200) This post was not created by the application', { status: 403 });
  if (text.trim() === '' && !post.link && post.media.length === 0)
    throw invalidParameter('The post would be empty');
  checkLength(text);
  world.posts.replace({ ...post, text, editedAt: world.now() });
  return { success: true };
}

export function deletePost(call: Call, post: Post) {
  requirePageToken(call, ...PUBLISHING_SCOPES);
  call.world.posts.remove(post);
  return { success: true };
}

type Content = Omit<Post, 'id' | 'account' | 'publishedAt'>;

export function publish(call: Call, page: Account, content: Content, answer: (post: Post) => unknown) {
  const { world } = call;
  checkLength(content.text);
  return publishUnlessFaulty(world, call.reply, {
    network: 'facebook',
    publish() {
      const post = { ...content, id: nextId(world), account: page, publishedAt: world.now() };
      world.posts.add(post);
      for (const { id } of post.media) {
        const photo = photos(world).get(id);
        if (photo) photos(world).put(id, { ...photo, postId: post.id });
      }
      return answer(post);
    },
    serverError: GRAPH_ERRORS.serverError,
    refusal: () =>
      graphError(368, 'Your content could not be shared, because it goes against our Community Standards.', {
        subcode: 1404102,
      }),
    rateLimit: () => throttle(page),
    expireToken: () => expireToken(call),
  });
}

function checkLength(text: string): void {
  if (text.length > LONGEST_TEXT) throw invalidParameter(`The text is over ${LONGEST_TEXT} characters`);
}
