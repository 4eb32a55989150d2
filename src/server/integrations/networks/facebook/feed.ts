import { z } from 'zod';
import { browsable } from '../meta/auth.ts';
import { graphTime, withId, type Graph, type MetaApp } from '../meta/graph.ts';
import { hasRemedy } from '../outcome.ts';
import type { Sending } from '../publisher.ts';
import { hasSettled, sameLink, sameText, searchStart } from '../same-post.ts';
import { addProgress, uploadedIds } from '../uploads.ts';
import { PHOTOS_POSTED } from './errors.ts';
import type { FacebookFormat } from './format.ts';
import { uploadPhotos } from './photos.ts';

const FIELDS = 'id,message,created_time,permalink_url';
const ATTACHMENTS = 'attachments{media_type,unshimmed_url,target{id},subattachments{target{id}}}';

const targeted = z.object({ target: z.object({ id: z.string().optional() }).optional() });
const attachment = targeted.extend({
  media_type: z.string().optional(),
  unshimmed_url: z.string().optional(),
  subattachments: z.object({ data: z.array(targeted) }).optional(),
});
const pagePost = z.object({
  id: z.string(),
  message: z.string().default(''),
  created_time: graphTime,
  permalink_url: z.string().optional(),
  attachments: z.object({ data: z.array(attachment) }).optional(),
});
type PagePost = z.infer<typeof pagePost>;
const photoStory = z.object({ page_story_id: z.string().optional() });

/** Text, a link or photos. */
export function feedPost(app: MetaApp, graph: Graph): FacebookFormat {
  /** `isSure` if the posts were told apart by their attachments. */
  async function postsLike(
    sending: Sending,
    calledAt: Date,
  ): Promise<{ alike: PagePost[]; isSure: boolean }> {
    const { id, credentials } = sending.account;
    const list = (fields: string) =>
      graph.list(
        credentials.accessToken,
        `${id}/published_posts`,
        fields,
        pagePost,
        (post) => post.created_time < searchStart(calledAt),
      );
    try {
      return {
        alike: (await list(`${FIELDS},${ATTACHMENTS}`)).filter((post) => isOurs(post, sending)),
        isSure: true,
      };
    } catch (error) {
      // One field that Meta has withdrawn fails the whole call, and then the text is all there is.
      if (!hasRemedy(error, 'rejected')) throw error;
      return {
        alike: (await list(FIELDS)).filter((post) => sameText(post.message, sending.text)),
        isSure: false,
      };
    }
  }

  /** Null when Facebook says that our photo is in no post, and undefined when it does not say. */
  async function postOfPhoto(sending: Sending): Promise<string | null | undefined> {
    const [photo] = uploadedIds(sending);
    if (!photo) return undefined;
    return graph
      .get(sending.account.credentials.accessToken, photo, { fields: 'page_story_id' }, photoStory)
      .then(
        (answer) => answer.page_story_id ?? null,
        () => undefined,
      );
  }

  return {
    prepare: (sending) => uploadPhotos(graph, sending),

    async publish(sending) {
      const { account, text, options } = sending;
      const photos = uploadedIds(sending).map((id) => ({ media_fbid: id }));
      const fields = {
        ...(text && { message: text }),
        ...(options.link && { link: options.link }),
        ...(photos.length > 0 && { attached_media: JSON.stringify(photos) }),
      };
      try {
        return {
          remoteId: (await graph.post(account.credentials.accessToken, `${account.id}/feed`, fields, withId))
            .id,
        };
      } catch (error) {
        if (hasRemedy(error, 'unknown') && error.message === PHOTOS_POSTED)
          await addProgress(sending, { photosPosted: true });
        throw error;
      }
    },

    async find(sending, calledAt) {
      const remoteId = await postOfPhoto(sending);
      if (remoteId) return { kind: 'found', post: { remoteId } };
      const { alike, isSure } = await postsLike(sending, calledAt);
      const arePosted = sending.progress().photosPosted === true;
      const posts = alike.map((post) => ({
        remoteId: post.id,
        url: browsable(app, 'www', post.permalink_url),
      }));
      // Facebook refuses photos that are in a post already, so attaching the same ones again cannot double it.
      const isAbsent = remoteId === null && isSure && posts.length === 0 && !arePosted;
      if (isAbsent && hasSettled(calledAt, sending.now())) return { kind: 'not-sent' };
      return { kind: 'candidates', posts: posts.toReversed(), certain: arePosted };
    },
  };
}

function isOurs({ message, attachments }: PagePost, sending: Sending): boolean {
  const attached = attachments?.data ?? [];
  const [photo] = uploadedIds(sending);
  if (photo) {
    const all = attached.flatMap((one) => [one, ...(one.subattachments?.data ?? [])]);
    return all.some(({ target }) => target?.id === photo);
  }
  const {
    text,
    options: { link },
  } = sending;
  if (!link) return sameText(message, text) && attached.every((one) => one.media_type === 'link');
  const hasText = text.trim() === '' ? message === '' : sameText(message, text);
  return hasText && attached.some((one) => sameLink(one.unshimmed_url ?? '', link));
}
