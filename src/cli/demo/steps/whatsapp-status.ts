import type { Picture } from '../pictures.ts';
import type { Step } from '../step.ts';

/** One Status that was shared by hand, one whose reminder has just come, and one still to come. */
export const shareToStatus: Step = async ({ call, present, timeOn, runUntil }) => {
  const { channelId } = await call('POST /api/whatsapp-status');
  const gallery = await call('GET /api/media');
  async function save(text: string, time: Date, picture: Picture) {
    const body = {
      channelIds: [channelId],
      text,
      media: gallery.find(({ name }) => name === `${picture}.jpg`)?.id,
      scheduledTime: time.toISOString(),
    };
    return (await call('POST /api/save-post', { body })).post;
  }

  const { id } = await save('The kettle is on and the doors are open. Karibu!', present, 'chai');
  await save('Reply to this Status to order, and we will have it ready when you arrive.', present, 'mandazi');
  await save('Good morning! Bring your own cup today and we take KES 30 off.', timeOn(3, '07:00'), 'latte');
  await runUntil(present);
  await call('PUT /api/posts/:id/shared', { params: { id }, body: { shared: true } });
};
