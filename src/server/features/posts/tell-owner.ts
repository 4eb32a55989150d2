import { HOUR } from '../../../domain/time.ts';
import { inTransaction, type Services } from '../services.ts';
import { notifyWorkspace } from '../workspaces/notify-workspace.ts';

const QUOTED_LENGTH = 60;

interface News {
  title: string;
  body: string;
  link?: string;
  /** News of one kind is told once an hour, however many posts it concerns. */
  kind?: string;
}

/** Call it in the transaction that made the news. It has a savepoint of its own, so its failure undoes nothing. */
export async function tellOwner(
  services: Services,
  workspaceId: string,
  { kind, link = '/post-scheduler?show=attention', ...news }: News,
): Promise<void> {
  const once = kind && `${kind}:${Math.floor(services.clock().getTime() / HOUR)}`;
  try {
    await inTransaction(services, (inner) =>
      notifyWorkspace(inner, workspaceId, { topic: 'publishing', link, ...news, once }),
    );
  } catch (error) {
    services.log.error({ err: error }, 'A notification about publishing failed');
  }
}

/** A post's first words, by which a notice names it. */
export function quoted(text: string): string {
  const letters = Array.from(text.trim().replace(/\s+/g, ' '));
  if (letters.length === 0) return 'A post';
  return `"${letters.slice(0, QUOTED_LENGTH).join('')}${letters.length > QUOTED_LENGTH ? '…' : ''}"`;
}

export function tellOfLatePosts(services: Services, workspaceId: string): Promise<void> {
  return tellOwner(services, workspaceId, {
    kind: `late:${workspaceId}`,
    title: 'Late posts are waiting for you',
    body: `Posts that could not go out within ${services.config.LATE_HOLD_HOURS} hours of their time are held, in case they are out of date. In the Scheduler, post them now, give them a new time or cancel them.`,
  });
}
