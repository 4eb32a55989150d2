import { onlyRow } from '../../server/infra/db/rows.ts';
import type { StepContext } from './step.ts';
import type { Draft } from './texts.ts';

/** Two ways to save a post: as the owner wrote it, or as the generator writes it. */
export async function composer({ call }: StepContext) {
  const { channels } = await call('GET /api/platforms');
  const gallery = await call('GET /api/media');
  const [first] = channels;

  return {
    /** A post with a picture skips one account, a different one each turn. Text alone goes to the first account. */
    save: ([type, text, picture]: Draft, time: Date, turn: number) => {
      const media = gallery.find(({ name }) => name === `${picture}.jpg`)?.id;
      const chosen = channels.filter((channel, index) =>
        media ? index !== turn % channels.length : channel === first,
      );
      const channelIds = chosen.map(({ id }) => id);
      return call('POST /api/save-post', {
        body: { type, text, media, channelIds, scheduledTime: time.toISOString() },
      });
    },

    generate: async (instruction: string, platform: string, time: Date) => {
      const { posts } = await call('POST /api/generate-posts', {
        body: { instruction, platforms: [platform], cta: 'Come by today!', mediaOption: 'auto' },
      });
      const { id, type, text, attachments } = onlyRow(posts);
      const media = attachments.map((file) => file.id);
      const { post } = await call('POST /api/save-post', {
        body: { platform, type, text, media, scheduledTime: time.toISOString(), id },
      });
      return post.id;
    },
  };
}

const TIMES = ['07:30', '12:30', '09:00', '17:15', '10:45'];

export const postingTime = (turn: number) => TIMES[turn % TIMES.length] ?? '09:00';
