import { AppError, conflict } from '../../../infra/errors.ts';
import type { Actor } from '../../access/actor.ts';
import { schedulePost } from '../../posts/change-schedule.ts';
import { lockPost } from '../../posts/lock-post.ts';
import { getRun } from '../../runs/rows.ts';
import { scheduleIdea } from '../../runs/schedule-run.ts';
import { inTransaction, type Services } from '../../services.ts';
import { viewWeek } from './view-week.ts';

/** Schedules only the drafts that are named, which are those that a person has seen. Each succeeds or is refused by itself. */
export async function scheduleWeek(services: Services, actor: Actor, ids: string[]) {
  const { workspace } = actor;
  const seen = new Set(ids.map((id) => id.toLowerCase()));
  const { drafts } = await viewWeek(services, workspace);
  const refused = new Set<string>();
  let scheduled = 0;
  for (const { id, runId, problem } of drafts.filter((draft) => seen.has(draft.id))) {
    try {
      if (problem) throw conflict('needs_reading', problem);
      const isOurs = runId
        ? await scheduleIdea(services, actor, await getRun(services.db, workspace.id, runId), id)
        : await scheduleDraft(services, actor, id);
      if (isOurs) scheduled += 1;
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      refused.add(error.message);
    }
  }
  return { scheduled, refused: [...refused] };
}

/** One that was scheduled or cancelled meanwhile stays so, and gives false. */
function scheduleDraft(outer: Services, actor: Actor, postId: string): Promise<boolean> {
  return inTransaction(outer, async (services) => {
    const { post, all } = await lockPost(services, actor.workspace.id, postId);
    const isDraft = all.some(({ state }) => state === 'draft');
    if (isDraft) await schedulePost(services, actor, postId, post.scheduledAt);
    return isDraft;
  });
}
