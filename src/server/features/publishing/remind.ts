import { sharePath } from '../../../domain/site/pages.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import { transitions } from '../posts/deliveries/lease.ts';
import { namePost } from '../posts/tell-owner.ts';
import { inTransaction } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import type { Attempt } from './attempt.ts';
import { countOutcome } from './metrics.ts';

/** The state, the notices, the mail and the pushes commit together under the lease, so a post reminds exactly once. */
export async function remind(attempt: Attempt): Promise<void> {
  const { delivery, text } = attempt;
  await inTransaction(attempt.services, async (services) => {
    await lockWorkspace(services.db, delivery.workspaceId);
    await transitions(services, delivery).remind();
    await notifyWorkspace(services, delivery.workspaceId, {
      topic: 'reminder',
      title: 'Time to share your WhatsApp Status',
      body: `${namePost(text)} is ready. Open it on your phone and press Share.`,
      link: sharePath(delivery.postId),
    });
  });
  countOutcome(attempt, 'reminded');
}
