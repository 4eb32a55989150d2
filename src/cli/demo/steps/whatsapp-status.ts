import type { Step } from '../step.ts';

/** One Status that was shared by hand, one whose reminder has just come, and one still to come. */
export const shareToStatus: Step = async ({ call, present, timeOn, runUntil }) => {
  const { channelId } = await call('POST /api/whatsapp-status');
  const gallery = await call('GET /api/media');
  async function save(text: string, time: Date, picture: number) {
    const body = {
      channelIds: [channelId],
      text,
      media: gallery[picture]?.id,
      scheduledTime: time.toISOString(),
    };
    return (await call('POST /api/save-post', { body })).post;
  }

  const { id } = await save('The kettle is on and the doors are open. Karibu!', present, 0);
  await save('Reply to this Status to order, and we will have it ready when you arrive.', present, 1);
  await save('Good morning! Bring your own cup today and we take KES 30 off.', timeOn(3, '07:00'), 2);
  await runUntil(present);
  await call('PUT /api/posts/:id/shared', { params: { id }, body: { shared: true } });
};
