import { sql } from 'drizzle-orm';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import { watchCalls } from '../support/video-calls.ts';
import { dropped, videoPosts, YOUTUBE_INIT } from '../support/video-posts.ts';

const app = testApp();

let user;
beforeAll(async () => {
  user = await app.connectedUser('YouTube');
});
afterEach(() => vi.restoreAllMocks());

const { publish, expectOneTrueCopy } = videoPosts(app, () => user);

describe('YouTube', () => {
  const storedTokens = async () => {
    const rows = await app.rows(
      sql`select sealed_credentials as sealed from channels where network = 'youtube'`,
    );
    return rows.map(({ sealed }) => app.services.vault.open(sealed));
  };

  it('keeps the refresh token through answers that have none', async () => {
    await user.connect('YouTube');
    const [before] = await storedTokens();
    watchCalls(async ({ name }, pass) =>
      name === 'POST /token'
        ? Response.json({ ...(await (await pass()).json()), refresh_token: undefined })
        : undefined,
    );
    await user.connect('YouTube');
    app.advance(2 * HOUR);
    await expectOneTrueCopy(await publish('YouTube'));

    const after = await storedTokens();
    expect(after).toEqual([expect.objectContaining({ refreshToken: before.refreshToken })]);
    expect(after[0].accessToken).not.toBe(before.accessToken);
  });

  it('sends its token only to its own host, whichever the upload address names', async () => {
    const calls = watchCalls(async ({ name, url }, pass) => {
      if (!url.startsWith(app.origin)) return dropped();
      if (name !== YOUTUBE_INIT) return undefined;
      const location = (await pass()).headers.get('location').replace('127.0.0.1', 'localhost');
      return new Response(null, { headers: { location } });
    });
    await expectOneTrueCopy(await publish('YouTube'));
    expect(calls.chunks().map(({ url }) => new URL(url).origin)).toEqual([app.origin]);
  });

  it('fails a rejected video with the reason, and uploads it anew on a retry', async () => {
    const calls = watchCalls(({ name }) =>
      name === 'GET /youtube/v3/videos' && calls.named(YOUTUBE_INIT).length === 1
        ? Response.json({ items: [{ status: { uploadStatus: 'rejected', rejectionReason: 'length' } }] })
        : undefined,
    );
    const { id, delivery } = await publish('YouTube');
    expect(delivery).toMatchObject({ state: 'failed', problem: expect.stringContaining('too long') });
    await user.call('POST /api/posts/:id/schedule', { params: { id }, body: {} });
    await app.runFor(10 * MINUTE);
    expect((await user.post(id)).status).toBe('published');
    expect(calls.named(YOUTUBE_INIT)).toHaveLength(2);
  });

  it("waits for Pacific midnight when the day's uploads are spent", async () => {
    const error = {
      message: "Quota exceeded: 'Video Uploads per day'",
      errors: [{ reason: 'rateLimitExceeded' }],
    };
    watchCalls(({ name }) => (name === YOUTUBE_INIT ? Response.json({ error }, { status: 429 }) : undefined));
    const { delivery } = await publish('YouTube', { wait: 0 });
    expect(delivery).toMatchObject({ state: 'scheduled', nextAttemptAt: '2027-01-05T08:00:00.000Z' });
  });
});
