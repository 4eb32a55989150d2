import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { addClient, join } from '../support/team.ts';

const app = testApp();

const isAlone = async (user) => (await user.call('GET /api/workspaces')).alone;
const saveForApproval = (user) =>
  user.save({
    platform: 'Facebook',
    text: uniqueText(),
    scheduledTime: app.in(20 * DAY),
    needsApproval: true,
  });
const approve = (user, { id, version }) =>
  user.call('POST /api/approvals/approve', { body: { posts: [{ id, version }] } });

describe('working alone', () => {
  it("ends with a teammate or a second workspace, and is nobody else's concern", async () => {
    const [owner, teammate, freelancer, bystander] = await Promise.all([1, 2, 3, 4].map(() => app.newUser()));
    await join(owner, teammate, 'viewer');
    await addClient(freelancer, 'Cafe');
    expect(await Promise.all([owner, teammate, freelancer, bystander].map(isAlone))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  it('is never assumed of someone who registers as an agency', async () => {
    expect(await isAlone(await app.newUser({ role: 'Agency' }))).toBe(false);
  });

  it('ends while every post needs approval, or while one waits for it', async () => {
    const user = await app.connectedUser('Facebook');
    for (const required of [true, false]) {
      await user.call('PUT /api/approvals/setting', { body: { required } });
      expect(await isAlone(user)).toBe(!required);
    }
    const post = await saveForApproval(user);
    expect(await isAlone(user)).toBe(false);
    await approve(user, post);
    expect(await isAlone(user)).toBe(true);
  });

  it.each([
    ['an invitation', (user) => user.call('POST /api/team/invites', { body: { role: 'editor' } })],
    ['a link to connect accounts', (user) => user.call('POST /api/connect-links', { body: { days: 7 } })],
    [
      'a review link',
      async (user) => {
        const post = await saveForApproval(user);
        await user.call('POST /api/review-links', { body: { postIds: [post.id], days: 7 } });
        await approve(user, await user.post(post.id));
      },
    ],
  ])('ends until %s expires, so that it can be withdrawn', async (_, send) => {
    const user = await app.connectedUser('Facebook');
    await send(user);
    expect(await isAlone(user)).toBe(false);
    app.advance(8 * DAY);
    expect(await isAlone(user)).toBe(true);
  });
});
