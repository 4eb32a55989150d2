import { jpegBlob } from '../call-network.ts';
import { withId, type Graph } from '../meta/graph.ts';
import type { Sending } from '../publisher.ts';
import { uploadEach } from '../uploads.ts';

/** Unpublished, even for one photo, so that the last call is the only irreversible one. */
export async function uploadPhotos(graph: Graph, sending: Sending): Promise<void> {
  const { id, credentials } = sending.account;
  await uploadEach(sending, sending.images, async (image) => {
    const form = new FormData();
    form.set('published', 'false');
    if (image.altText) form.set('alt_text_custom', image.altText);
    form.set('source', jpegBlob(await image.read()), 'photo.jpg');
    return (await graph.post(credentials.accessToken, `${id}/photos`, form, withId)).id;
  });
}
