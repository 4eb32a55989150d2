import { describe, expect, it } from 'vitest';
import { testApp } from '../support/app.ts';
import { fakeModel } from '../support/fake-model.ts';
import { playWriter } from '../support/play-writer.ts';
import { runStarter, STOCK, THREE, upload, used } from '../support/runs.ts';

describe('with a hosted model', () => {
  const model = fakeModel();
  const app = testApp(() => ({
    AI_PROVIDER: 'openai',
    AI_BASE_URL: model.url,
    AI_MODEL: 'large',
    AI_API_KEY: 'key',
    AI_RETRIES: '0',
  }));
  const start = runStarter(app);

  it('reads, plans and writes a month on three networks in six calls, with the photo', async () => {
    const user = await app.newUser();
    model.answers = [playWriter];
    const mediaId = await upload(user);
    const run = await start(user, {
      instruction: 'Baringo honey 850',
      plan: 'month',
      platforms: THREE,
      photos: [{ mediaId }],
    });
    expect((await run.view()).topics).toEqual([]);
    const ideas = await run.ideas();
    expect(model.requests.map((request) => request.response_format.json_schema.name)).toEqual([
      'topics',
      'posts',
      'ideas',
      'posts',
      'posts',
      'posts',
    ]);
    expect(JSON.stringify(model.requests[1])).toContain('data:image/jpeg');
    expect(new Set(ideas.flatMap(({ wordings }) => wordings.map(({ text }) => text))).size).toBe(48);
    expect(new Set(ideas.map(({ angle }) => angle)).size).toBeGreaterThan(2);
    expect(await used(user)).toBe(16);
  });

  it('keeps the brief and charges nothing when the provider fails as it reads', async () => {
    const user = await app.newUser();
    model.answers = [{ status: 500, error: { message: 'Down' } }];
    const run = await start(user, { instruction: STOCK, mediaOption: 'manual' });
    expect(await run.ideas()).toEqual([]);
    expect(await run.view()).toMatchObject({ instruction: STOCK, stop: { kind: 'model_down' } });
    await user.call('POST /api/runs/:id/resume', { params: run.params, body: { useTemplates: true } });
    expect(await run.ideas()).toHaveLength(7);
    expect(await used(user)).toBe(0);
  });

  it('names a photo, and gives it alt text only if it has none', async () => {
    const user = await app.newUser();
    const mediaId = await upload(user);
    for (const altText of ['Red heels on a stool.', 'Something else.']) {
      model.answers = [JSON.stringify({ name: 'Red heels', altText })];
      expect(await user.call('POST /api/products/suggest', { body: { mediaId } })).toEqual({
        name: 'Red heels',
        altText,
      });
    }
    expect(await user.call('GET /api/media')).toMatchObject([{ altText: 'Red heels on a stool.' }]);
  });

  it('leaves a language that the model does not know to the templates', async () => {
    await app.restart({ AI_LANGUAGES: 'en' });
    const run = await start(await app.newUser(), {
      instruction: 'Tunauza asali safi, bei ni 850 kwa kilo',
      plan: 'one',
    });
    expect((await run.ideas())[0].wordings[0].writer).toEqual({ kind: 'templates' });
    expect(model.requests).toEqual([]);
  });
});
