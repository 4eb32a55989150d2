import { countOf, quoted } from '../../../domain/text/words.ts';
import { notifyWorkspace, oncePerHour } from '../notifications/notify-workspace.ts';
import { inTransaction, type Services } from '../services.ts';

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
  const once = kind && oncePerHour(services, kind);
  try {
    await inTransaction(services, (inner) =>
      notifyWorkspace(inner, workspaceId, { topic: 'publishing', link, ...news, once }),
    );
  } catch (error) {
    services.log.error({ err: error }, 'A notification about publishing failed');
  }
}

/** A post's first words, by which a notice names it, and how many others the notice concerns. */
export function namePost(text: string, others = 0): string {
  const words = text.trim().replace(/\s+/g, ' ');
  return `${words ? quoted(words) : 'A post'}${others > 0 ? ` and ${countOf(others, 'other')}` : ''}`;
}

export function tellOfLatePosts(services: Services, workspaceId: string): Promise<void> {
  return tellOwner(services, workspaceId, {
    kind: `late:${workspaceId}`,
    title: 'Late posts are waiting for you',
    body: `Posts that could not go out within ${services.config.LATE_HOLD_HOURS} hours of their time are held, in case they are out of date. In the Scheduler, post them now, give them a new time or cancel them.`,
  });
}
