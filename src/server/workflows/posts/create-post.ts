import { id as uuid } from '../../../contract/fields.ts';
import type { Actor } from '../../features/access/actor.ts';
import { savedWithKey, savePost, type NewPost } from '../../features/posts/save-post.ts';
import { originOf } from '../../features/runs/origin.ts';
import type { Services } from '../../features/services.ts';

/** Saves a post, with what its run knows of it if it was generated. A repeated key returns the earlier post. */
export async function createPost(services: Services, actor: Actor, post: NewPost) {
  const generatedId = uuid.safeParse(post.id).data;
  const origin = generatedId ? await originOf(services.db, actor, generatedId) : undefined;
  const earlier = await savedWithKey(services.db, actor.workspace.id, post.idempotencyKey);
  return { id: earlier ?? (await savePost(services, actor, post, origin)), repeated: earlier !== undefined };
}
