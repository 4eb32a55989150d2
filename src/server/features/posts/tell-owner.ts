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
