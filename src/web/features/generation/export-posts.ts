import { hashtagsOf } from '../../../domain/hashtags.ts';
import { downloadText } from '../../ui/download.ts';
import { formatTime } from '../../ui/format-time.ts';
import type { Card } from './use-batch.ts';

export function exportPosts(cards: Card[], timeZone: string): void {
  const entries = cards.map(({ platform, type, scheduledTime, text, cta }) =>
    [
      `Platform: ${platform}`,
      `Type: ${type}`,
      `Time: ${scheduledTime ? formatTime(scheduledTime, timeZone) : 'not set'}`,
      `Hashtags: ${hashtagsOf(text).join(' ')}`,
      `CTA: ${cta}`,
      '',
      text,
    ].join('\n'),
  );
  downloadText('posts.txt', `${entries.join('\n\n----------\n\n')}\n`);
}
