import { pruneSpend } from '../features/billing/spend.ts';
import { pruneConnectAttempts } from '../features/channels/connect-attempts.ts';
import { pruneChanges } from '../features/posts/facts/undo.ts';
import { pruneRuns } from '../features/runs/control.ts';
import { pruneResets } from '../features/identity/change-password.ts';
import { pruneSessions } from '../features/identity/sessions.ts';
import { pruneMail } from '../features/notifications/mail.ts';
import { pruneReviewLinks } from '../features/posts/approval/review-links.ts';
import type { Services } from '../features/services.ts';
import { pruneNotices } from '../features/workspaces/notices.ts';
import { pruneScratchFolders } from '../infra/data-dir.ts';
import { pruneRateLimits } from '../infra/rate-limit.ts';
import { pruneUnusedPosters } from './delete-media.ts';
import { pruneInvites } from './team/invites.ts';

/** Removes what has expired. */
export async function upkeep(services: Services): Promise<void> {
  const { db, clock, config } = services;
  // First, since on a full disk the rest may fail.
  await pruneScratchFolders(config.DATA_DIR, clock());
  await pruneSessions(db, clock());
  await pruneConnectAttempts(db, clock());
  await pruneRateLimits(db, clock());
  await pruneResets(db, clock());
  await pruneNotices(db, clock());
  await pruneInvites(db, clock());
  await pruneReviewLinks(db, clock());
  await pruneMail(db, clock());
  await pruneRuns(db, clock());
  await pruneChanges(db, clock());
  await pruneSpend(services);
  await pruneUnusedPosters(services);
}
