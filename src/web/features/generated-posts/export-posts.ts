import type { RunPost } from '../../../contract/runs.ts';
import { MAX_RUN_PAGE } from '../../../domain/planning/runs.ts';
import { api } from '../../api/client.ts';
import { downloadText } from '../../ui/download.ts';
import { formatTime } from '../../ui/format-time.ts';
import { extrasOf } from './card-content.ts';

export async function exportPosts(id: string, timeZone: string): Promise<void> {
  const entries: string[] = [];
  for (let isWhole = false; !isWhole;) {
    const query = { limit: MAX_RUN_PAGE, offset: entries.length };
    const { posts } = await api('GET /api/runs/:id/posts', { params: { id }, query });
    entries.push(...posts.map((post) => describe(post, timeZone)));
    isWhole = posts.length < MAX_RUN_PAGE;
  }
  downloadText('posts.txt', `${entries.join('\n\n----------\n\n')}\n`);
}

function describe(post: RunPost, timeZone: string): string {
  const { platform, type, scheduledTime, text } = post;
  return [
    `Platform: ${platform}`,
    `Type: ${type}`,
    `Time: ${formatTime(scheduledTime, timeZone)}`,
    ...extrasOf(post).map(([name, value]) => `${name}: ${value}`),
    '',
    text,
  ].join('\n');
}
