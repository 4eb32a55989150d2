import type { Received } from '../../../contract/index.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Actor } from '../../features/access/actor.ts';
import { cancelPost, scheduleDraft, schedulePost } from '../../features/posts/change-schedule.ts';
import { duplicatePost } from '../../features/posts/duplicate-post.ts';
import { readPostTime } from '../../features/posts/post-time.ts';
import { mendPost } from '../../features/rewording/settle-stale.ts';
import type { Services } from '../../features/services.ts';
import { AppError } from '../../infra/errors.ts';

const DONE = {
  schedule: 'scheduled',
  'schedule-drafts': 'scheduled',
  retry: 'being tried again',
  cancel: 'cancelled',
  duplicate: 'copied to drafts',
  mend: 'mended',
};

/** Each post has its own transaction, so one that is refused stops no other. */
export async function changeMany(
  services: Services,
  actor: Actor,
  { ids, action, scheduledTime, seen }: Received<'POST /api/posts/bulk', 'body'>,
) {
  const time = readPostTime(scheduledTime || 'now', actor.workspace.timeZone, services.clock());
  const change = {
    schedule: (id: string) => schedulePost(services, actor, id, time, 'uncancelled'),
    'schedule-drafts': (id: string) =>
      scheduleDraft(services, actor, id, seen.find((post) => post.id === id)?.version),
    retry: (id: string) => schedulePost(services, actor, id, services.clock(), 'failed'),
    cancel: (id: string) => cancelPost(services, actor, id),
    duplicate: (id: string) => duplicatePost(services, actor, id),
    mend: (id: string) => mendPost(services, actor, id),
  }[action];

  const changed: string[] = [];
  const refused: { id: string; message: string }[] = [];
  for (const id of new Set(ids)) {
    try {
      await change(id);
      changed.push(id);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      refused.push({ id, message: error.message });
    }
  }
  const isNow = action === 'schedule' && time <= services.clock();
  return {
    message: `${countOf(changed.length, 'post')} ${isNow ? 'being posted now' : DONE[action]}.`,
    changed,
    refused,
  };
}
