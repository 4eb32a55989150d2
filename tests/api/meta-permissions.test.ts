import { afterEach, describe, expect, it, vi } from 'vitest';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();
const realFetch = fetch;
afterEach(() => vi.restoreAllMocks());

/** Changes the answers of the Graph calls whose path ends in one of these names. */
function meddle(changes: Record<string, (pass: () => Promise<any>) => any>) {
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (url: any, init) => {
    const change = changes[/\/meta\/graph\/.*?(\w+)(\?|$)/.exec(url)?.[1]];
    if (!change) return realFetch(url, init);
    const body = await change(async () => (await realFetch(url, init)).json());
    return Response.json(body, { status: body.error ? 403 : 200 });
  });
}

const changePage = (change: (page: any) => object) => ({
  accounts: async (pass) => ({ data: (await pass()).data.map((page) => ({ ...page, ...change(page) })) }),
});

async function publish(user, platform = 'Facebook', media?: string) {
  const { id } = await user.save({ platform, text: uniqueText(), media, scheduledTime: app.in(0) });
  await app.runFor(MINUTE);
  return (await user.post(id)).deliveries[0];
}

describe('signing in', () => {
  it.each([
    ['PROFILE_PLUS_CREATE_CONTENT', 1],
    ['PROFILE_PLUS_FULL_CONTROL', 1],
    ['MANAGE', 1],
    ['PROFILE_PLUS_MANAGE_LEADS', 0],
  ])('with the task %s gives %i Pages', async (task, pages) => {
    const user = await app.newUser();
    meddle(changePage(() => ({ tasks: [task] })));
    await user.connect('Facebook');
    expect(await user.channels()).toHaveLength(pages);
  });

  it.each(['Facebook', 'Instagram'])('to %s needs no Instagram username', async (platform) => {
    const user = await app.newUser();
    meddle(
      changePage((page) => ({
        instagram_business_account: { id: page.instagram_business_account?.id ?? '1' },
      })),
    );
    await user.connect(platform);
    expect(await user.channels()).toMatchObject([{ name: 'Sample Cafe' }]);
  });

  it('asks for what Instagram needs when the role came through Business Manager', async () => {
    const user = await app.newUser();
    await user.connect('Instagram', 'sample.salon');
    const { id } = await user.upload('jars.jpg', await photo());
    expect(await publish(user, 'Instagram', id)).toMatchObject({ state: 'published' });
  });
});

describe('a refusal with a permission code', () => {
  const refuse = (code: number, message: string, error_subcode?: number) => () => ({
    error: { code, error_subcode, message },
  });

  it.each([
    [200, 2069030],
    [200, 2069033],
    [10, undefined],
    [190, 2069032],
  ])("fails one post with Meta's words, for %i/%s", async (code, subcode) => {
    const user = await app.connectedUser('Facebook');
    meddle({ feed: refuse(code, 'This feature is not available.', subcode) });
    expect(await publish(user)).toMatchObject({
      state: 'failed',
      problem: 'Facebook refused it: This feature is not available.',
    });
    vi.restoreAllMocks();
    expect(await publish(user)).toMatchObject({ state: 'published' });
  });

  const without = (gone: string) => (token) => ({ scopes: token.scopes.filter((scope) => scope !== gone) });
  const forAnotherPage = () => ({ granular_scopes: [{ scope: 'pages_manage_posts', target_ids: ['7'] }] });

  it.each([
    ['publishing is withdrawn', without('pages_manage_posts'), ['reconnect']],
    ['publishing is kept for another Page only', forAnotherPage, ['reconnect']],
    ['the scope that Meta names is withdrawn', without('pages_read_engagement'), ['reconnect']],
    ['only a scope for figures is withdrawn', without('read_insights'), []],
  ])('holds for a reconnect only if it would help: %s', async (_, change, holds) => {
    const user = await app.connectedUser('Facebook');
    meddle({
      feed: refuse(200, 'It requires pages_read_engagement.'),
      debug_token: (pass) => pass().then(({ data }) => ({ data: { ...data, ...change(data) } })),
    });
    expect(await publish(user)).toMatchObject({ state: holds.length > 0 ? 'scheduled' : 'failed', holds });
  });
});
