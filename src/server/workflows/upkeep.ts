import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '../../domain/time.ts';
import { pruneSpend } from '../features/billing/spend.ts';
import { pruneConnectAttempts } from '../features/channels/connect-attempts.ts';
import { pruneRuns } from '../features/generation/runs/control.ts';
import { pruneResets } from '../features/identity/change-password.ts';
import { pruneSessions } from '../features/identity/sessions.ts';
import { pruneMail } from '../features/notifications/mail.ts';
import { pruneReviewLinks } from '../features/posts/approval/review-links.ts';
import type { Services } from '../features/services.ts';
import { pruneNotices } from '../features/workspaces/notices.ts';
import { codeOf } from '../infra/errors.ts';
import { pruneRateLimits } from '../infra/rate-limit.ts';
import { pruneUnusedPosters } from './delete-media.ts';
import { pruneInvites } from './team/invites.ts';

/** Removes what has expired. */
export async function upkeep(services: Services): Promise<void> {
  const { db, clock } = services;
  // First, since on a full disk the rest may fail.
  await pruneTemporaryFiles(services);
  await pruneSessions(db, clock());
  await pruneConnectAttempts(db, clock());
  await pruneRateLimits(db, clock());
  await pruneResets(db, clock());
  await pruneNotices(db, clock());
  await pruneInvites(db, clock());
  await pruneReviewLinks(db, clock());
  await pruneMail(db, clock());
  await pruneRuns(db, clock());
  await pruneSpend(services);
  await pruneUnusedPosters(services);
}

/** What a killed process left behind. */
async function pruneTemporaryFiles({ config, clock }: Services): Promise<void> {
  const folder = join(config.DATA_DIR, 'tmp');
  for (const name of (await readdir(folder).catch(unlessGone)) ?? []) {
    const path = join(folder, name);
    const entry = await stat(path).catch(unlessGone);
    if (entry && clock().getTime() - entry.mtimeMs > DAY) await rm(path, { recursive: true, force: true });
  }
}

function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}
