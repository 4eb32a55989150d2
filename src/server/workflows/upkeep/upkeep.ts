import { pruneReviewLinks } from '../../features/approvals/review-links.ts';
import { pruneSpend } from '../../features/billing/spend.ts';
import { pruneConnectAttempts } from '../../features/channels/connect-attempts.ts';
import { pruneConnectLinks } from '../../features/channels/connect-links.ts';
import { pruneNetworkNotes } from '../../features/channels/network-notes.ts';
import { revokeQueued } from '../../features/channels/revoke-channels.ts';
import { pruneEvents } from '../../features/events/delete-events.ts';
import { pruneResets } from '../../features/identity/change-password.ts';
import { pruneEmailLinks } from '../../features/identity/email-links.ts';
import { pruneSessions } from '../../features/identity/sessions.ts';
import { pruneActions } from '../../features/keys/activity.ts';
import { pruneKeptCalls } from '../../features/keys/call-once.ts';
import { pruneKeys } from '../../features/keys/keys.ts';
import { pruneMail } from '../../features/mail/mail.ts';
import { removeAbandoned } from '../../features/media/abandoned-folders.ts';
import { pruneTickets } from '../../features/media/link-tickets.ts';
import { pruneNotices } from '../../features/notifications/delete-notices.ts';
import { pruneClients } from '../../features/oauth/clients.ts';
import { pruneTokens } from '../../features/oauth/tokens.ts';
import { pruneReportLinks } from '../../features/reports/report-links.ts';
import { pruneChanges } from '../../features/rewording/undo.ts';
import { pruneRuns } from '../../features/runs/control.ts';
import type { Services } from '../../features/services.ts';
import { pruneInvites } from '../../features/team/invites.ts';
import { pruneMessages } from '../../features/webhooks/messages.ts';
import { pruneRateLimits } from '../../infra/rate-limit.ts';
import { pruneUnusedPosters } from '../gallery/delete-media.ts';

/** Removes what has expired or was left behind. A chore that fails holds up no other. */
export async function upkeep(services: Services): Promise<void> {
  const { db, clock, log } = services;
  const chores = {
    pruneSessions: () => pruneSessions(db, clock()),
    pruneConnectLinks: () => pruneConnectLinks(db, clock()),
    pruneConnectAttempts: () => pruneConnectAttempts(db, clock()),
    pruneNetworkNotes: () => pruneNetworkNotes(db, clock()),
    pruneRateLimits: () => pruneRateLimits(db, clock()),
    pruneResets: () => pruneResets(db, clock()),
    pruneEmailLinks: () => pruneEmailLinks(db, clock()),
    pruneNotices: () => pruneNotices(db, clock()),
    pruneEvents: () => pruneEvents(db, clock()),
    pruneInvites: () => pruneInvites(db, clock()),
    pruneReviewLinks: () => pruneReviewLinks(db, clock()),
    pruneReportLinks: () => pruneReportLinks(db, clock()),
    pruneMail: () => pruneMail(db, clock()),
    pruneRuns: () => pruneRuns(db, clock()),
    pruneChanges: () => pruneChanges(db, clock()),
    pruneKeys: () => pruneKeys(db, clock()),
    pruneActions: () => pruneActions(db, clock()),
    pruneKeptCalls: () => pruneKeptCalls(db, clock()),
    pruneTokens: () => pruneTokens(db, clock()),
    pruneClients: () => pruneClients(db, clock()),
    pruneMessages: () => pruneMessages(db, clock()),
    pruneTickets: () => pruneTickets(db, clock()),
    pruneSpend: () => pruneSpend(services),
    pruneUnusedPosters: () => pruneUnusedPosters(services),
    removeAbandoned: () => removeAbandoned(services),
    revokeQueued: () => revokeQueued(services),
  };
  for (const [chore, run] of Object.entries(chores))
    await run().catch((error: unknown) => log.error({ err: error, chore }, 'A chore of upkeep failed'));
}
