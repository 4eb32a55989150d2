import { describe, expect, it } from 'vitest';
import { testApp, uniqueText } from '../support/app.ts';

const app = testApp();

async function userWith(...platforms: string[]) {
  const user = await app.newUser();
  for (const platform of platforms) await user.connect(platform);
  const ids: string[] = (await user.call('GET /api/slots')).accounts.map(({ channelId }) => channelId);
  return {
    ...user,
    ids,
    next: async (...channelIds: string[]) =>
      (await user.call('GET /api/slots/next', { query: { channelIds: channelIds.join() } })).wallClock,
    setSlots: (channelIds: string[], slots: object[]) =>
      user.attempt('PUT /api/slots', { body: { channelIds, slots } }),
    saveAt: (scheduledTime: string, channelIds = [ids[0]]) =>
      user.save({ channelIds, text: uniqueText(), scheduledTime }),
  };
}

describe('posting slots', () => {
  it('offers the next default slot that no post of those accounts has taken', async () => {
    expect(await (await userWith()).next()).toBe('2027-01-04T13:00');
    const user = await userWith('Facebook', 'X');
    const [facebook, x] = user.ids;
    const post = await user.saveAt('2027-01-04T13:05');
    expect([await user.next(facebook), await user.next(x), await user.next()]).toEqual([
      '2027-01-04T19:00',
      '2027-01-04T13:00',
      '2027-01-04T19:00',
    ]);
    await user.call('POST /api/posts/:id/cancel', { params: post });
    expect(await user.next(facebook)).toBe('2027-01-04T13:00');
  });

  it('prefers the slots that the accounts share, and goes back to the defaults', async () => {
    const user = await userWith('Facebook', 'X');
    const [facebook, x] = user.ids;
    const friday = { weekday: 5, time: '17:30' };
    await user.setSlots([facebook], [friday, { weekday: 2, time: '07:00' }]);
    expect(await user.next(facebook, x)).toBe('2027-01-05T07:00');
    await user.setSlots([x], [friday]);
    expect(await user.next(facebook, x)).toBe('2027-01-08T17:30');
    await user.setSlots(user.ids, []);
    expect(await user.next(facebook, x)).toBe('2027-01-04T13:00');
  });

  it("refuses crowded slots, a time that is none, and another's account", async () => {
    const user = await userWith('X');
    const refusal = async (...times: string[]) =>
      (
        await user.setSlots(
          user.ids,
          times.map((time) => ({ weekday: 1, time })),
        )
      ).body.message;
    expect(await refusal('09:00', '09:10')).toContain('09:00 and 09:10 on Monday are too close');
    expect(await refusal('24:00')).toBe('Write the time of a slot like 08:30.');
    const stranger = await app.newUser();
    const query = { channelIds: user.ids[0] };
    expect((await stranger.attempt('GET /api/slots/next', { query })).status).toBe(404);
  });
});
