import type { Step } from '../step.ts';

/** A failed and a cancelled post, so that those states can be seen. */
export const addFailedAndCancelled: Step = async ({ call, control, present, timeOn, runUntil }) => {
  const save = async (platform: string, text: string, time: Date) =>
    (await call('POST /api/save-post', { body: { platform, text, scheduledTime: time.toISOString() } })).post;

  await control('faults', { service: 'facebook', fault: 'refuse', times: 1 });
  await save(
    'Facebook',
    'Happy hour, but for coffee. Every second cup is half price from 4 to 6 pm.',
    present,
  );
  await runUntil(present);

  const { id } = await save(
    'X',
    'Film night under the stars. Bring a shuka, and we bring the popcorn.',
    timeOn(4, '18:00'),
  );
  await call('POST /api/posts/:id/cancel', { params: { id } });
};

/** A post that is saved before any account is connected stays a draft. */
export const saveDraft: Step = async ({ call, timeOn }) => {
  const text = 'We are hiring a weekend barista. Come in, say hello and make us your best cappuccino.';
  await call('POST /api/save-post', {
    body: {
      platform: 'Facebook',
      text,
      type: 'informational',
      scheduledTime: timeOn(6, '11:00').toISOString(),
    },
  });
};
