import { countOf, quoted } from '../../../domain/text/words.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import { inTransaction, type Services } from '../services.ts';

interface News {
  title: string;
  body: string;
  link?: string;
}

/** Tells a workspace what an action did to its posts. It has its own savepoint, so its failure undoes nothing. */
export async function notifyOfPosts(
  services: Services,
  workspaceId: string,
  { link = '/post-scheduler?show=attention', ...news }: News,
): Promise<void> {
  try {
    await inTransaction(services, (inner) =>
      notifyWorkspace(inner, workspaceId, { topic: 'publishing', link, ...news }),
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
