import { nextId } from '../../core/counters.ts';
import { publishUnlessFaulty } from '../../core/faults.ts';
import type { Post } from '../../core/posts.ts';
import { textOf, webUrl } from '../../core/request.ts';
import type { Account } from '../../core/world.ts';
import { flagOf, requirePageToken, type Call } from '../graph/call.ts';
import { GRAPH_ERRORS, graphError, invalidParameter } from '../graph/errors.ts';
import { expireToken, throttle } from '../graph/faults.ts';
import { viewer } from '../graph/fields.ts';
import { graphIdOf, POST_FIELDS } from './fields.ts';
import { attachedPhotos, photos, uploadPhoto, type Photo } from './photos.ts';

const LONGEST_TEXT = 63_206;
const SCOPES = ['pages_manage_posts', 'pages_read_engagement'];

export function postToFeed(call: Call, page: Account) {
  requirePageToken(call, ...SCOPES);
  const { world, params } = call;
  if (flagOf(params, 'published') === false) throw invalidParameter('The sandbox has no unpublished posts');
  const attached = attachedPhotos(call, page);
  const message = textOf(params, 'message') ?? '';
  const link = textOf(params, 'link');
  if (link !== undefined && !webUrl(link)) throw graphError(100, 'The URL is invalid.', { subcode: 2061006 });
  // There are no link previews, so a post with nothing else shows its link as its text.
  const text = message.trim() === '' ? (link ?? '') : message;

  if (attached.length === 0) {
    if (text === '') throw invalidParameter('A post needs a message, a link or attached_media');
    const [previous] = world.posts.newestOf(page);
    if (previous?.text === text && previous.media.length === 0) {
      throw graphError(506, 'Duplicate status message');
    }
  }
  return publish(call, page, { text, attached }, viewer(call, POST_FIELDS, 'id'));
}

export async function postPhoto(call: Call, page: Account) {
  requirePageToken(call, ...SCOPES);
  const photo = await uploadPhoto(call, page);
  const { id } = photo.media;
  if (flagOf(call.params, 'published') === false) return { id };
  const text = textOf(call.params, 'caption') ?? '';
  return publish(call, page, { text, attached: [photo] }, (post) => ({ id, post_id: graphIdOf(post) }));
}

type Content = { text: string; attached: Photo[] };

function publish(call: Call, page: Account, { text, attached }: Content, answer: (post: Post) => unknown) {
  const { world } = call;
  if (text.length > LONGEST_TEXT) throw invalidParameter(`The text is over ${LONGEST_TEXT} characters`);
  return publishUnlessFaulty(world, call.reply, {
    network: 'facebook',
    publish() {
      const media = attached.map((photo) => photo.media);
      const post = { id: nextId(world), account: page, text, media, publishedAt: world.now() };
      world.posts.add(post);
      for (const photo of attached) photos(world).put(photo.media.id, { ...photo, postId: post.id });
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
