import { id as uuid } from '../../../contract/fields.ts';
import type { Handlers } from '../../features/handlers.ts';
import { answerChange, describeScheduled } from '../../features/posts/answer-change.ts';
import { savedWithKey, savePost } from '../../features/posts/save-post.ts';
import { originOf } from '../../features/runs/origin.ts';
import type { Services } from '../../features/services.ts';
import { changeMany } from './change-many.ts';

/** The routes of posts that also need a later feature: a saved post may come from a run, and a bulk action may reword. */
export const postWorkflowHandlers = (services: Services) =>
  ({
    async 'POST /api/save-post'({ actor, body }) {
      const generatedId = uuid.safeParse(body.id).data;
      const origin = generatedId ? await originOf(services.db, actor, generatedId) : undefined;
      const [earlier] = await savedWithKey(services.db, actor.workspace.id, body.idempotencyKey);
      const id = earlier?.id ?? (await savePost(services, actor, body, origin));
      return {
        ...(await answerChange(services, actor, id, describeScheduled)),
        repeated: earlier !== undefined,
      };
    },

    'POST /api/posts/bulk': async ({ actor, body }) => ({
      success: true,
      ...(await changeMany(services, actor, body)),
    }),
  }) satisfies Partial<Handlers>;
