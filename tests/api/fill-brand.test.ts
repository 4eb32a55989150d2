import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import { runStarter } from '../support/runs.ts';

const app = testApp();
const start = runStarter(app);
const BRIEF = 'Pure honey KES 850. Find us in Ruaka. WhatsApp 0712345678. Till 552211';

const brandOf = async (user) => (await user.call('GET /api/brand')).brand;

async function scheduledRun(user) {
  const run = await start(user, { instruction: BRIEF, plan: 'one', mediaOption: 'manual' });
  await run.ideas();
  await run.schedule();
  return () => user.call('POST /api/runs/:id/fill-brand', { params: run.params });
}

describe('the brand', () => {
  it("takes the company's name, and never the person's", async () => {
    expect((await brandOf(await app.newUser())).name).toBe('Test Apiary');
    expect((await brandOf(await app.newUser({ company: '' }))).name).toBe('');
  });

  it('fills its empty fields once, and neither that nor undoing it touches a waiting post', async () => {
    const user = await app.connectedUser('Facebook');
    await user.call('PUT /api/brand', { body: { till: '998877' } });
    const fill = await scheduledRun(user);
    const posts = await user.posts();
    expect(posts).toMatchObject([{ status: 'scheduled' }]);

    const { filled } = await fill();
    expect(filled).toEqual({ whatsapp: '0712 345 678', place: 'Ruaka' });
    expect(await brandOf(user)).toMatchObject({ ...filled, till: '998877' });
    await user.call('POST /api/brand/undo-fill', { body: { filled } });
    expect(await fill()).toEqual({ filled: {} });
    expect(await brandOf(user)).toMatchObject({ whatsapp: '', place: '', till: '998877' });
    expect(await user.posts()).toEqual(posts);
  });

  it('keeps what it filled once a later post relies on it', async () => {
    const user = await app.connectedUser('Facebook');
    const body = await (await scheduledRun(user))();
    await user.save({ platform: 'Facebook', text: 'Pay to till 552211', scheduledTime: app.in(DAY) });
    expect((await user.attempt('POST /api/brand/undo-fill', { body })).body.code).toBe('cannot_undo');
    expect((await brandOf(user)).till).toBe('552211');
  });
});
