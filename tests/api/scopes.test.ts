import { beforeAll, describe, expect, it } from 'vitest';
import { ROUTES } from '../../src/contract/index.ts';
import { SCOPES } from '../../src/domain/team/scopes.ts';
import { DAY } from '../../src/domain/time/durations.ts';
import { approvePosts } from '../../src/server/features/approvals/decide.ts';
import { schedulePost } from '../../src/server/features/posts/change-schedule.ts';
import { workspacesOf } from '../../src/server/features/workspaces/workspaces.ts';
import { apiOf } from '../../src/server/product.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();
const SIGNED_IN_ROUTES = Object.keys(ROUTES).filter((key) => ROUTES[key].access !== 'public');

describe('an actor with fewer scopes than a session', () => {
  let user;
  let member;
  beforeAll(async () => {
    user = await app.newUser();
    await user.connect('Facebook');
    const { userId } = await user.whoAmI();
    const [{ role, ...workspace }] = await workspacesOf(app.services.db, userId);
    member = { workspace, userId, role, via: { kind: 'background' }, isOnlyWorkspace: true };
  });

  const handlerFor = (scopes, key) => apiOf(app.services).handlerFor(key, { ...member, scopes });
  async function call(scopes, key, { params = {}, body = {} }) {
    const handler = await handlerFor(scopes, key);
    return handler({ params, body: ROUTES[key].body?.parse(body) });
  }
  const newPost = (more = {}) => ({
    platform: 'Facebook',
    text: uniqueText(),
    scheduledTime: app.in(DAY),
    ...more,
  });
  const refused = { status: 403, code: 'scope' };

  async function routesOpenTo(scopes) {
    const open = [];
    for (const key of SIGNED_IN_ROUTES)
      await handlerFor(scopes, key).then(
        () => open.push(key),
        (error) => expect(error.status).toBe(403),
      );
    return open;
  }

  it('reaches no route with no scope', async () => {
    expect(await routesOpenTo([])).toEqual([]);
  });

  it('reaches only what changes nothing with `read`', async () => {
    const others = (await routesOpenTo(['read'])).filter((key) => !key.startsWith('GET'));
    expect(others.toSorted((a, b) => a.localeCompare(b))).toEqual([
      'POST /api/brand/preview',
      'POST /api/brand/sample',
      'POST /api/posts/check',
      'POST /api/products/:id/preview',
      'POST /api/sales/preview',
    ]);
  });

  it('reaches nothing that only schedules or publishes with `draft`', async () => {
    const publishing =
      /schedule|execute|retry|move|again|approve|anyway|repeat|deliveries|pause|week|imports$/;
    expect((await routesOpenTo(['draft'])).filter((key) => publishing.test(key))).toEqual([]);
  });

  it('never reaches the account, billing, the team, the console or connecting', async () => {
    const open = await routesOpenTo(SCOPES);
    const closed =
      /\/api\/(auth|account|billing|team|workspace|invites|admin|review-links|platforms\/|twitter)/;
    expect(open).toContain('POST /api/posts/execute/:id');
    expect(open.filter((key) => closed.test(key))).toEqual([]);
  });

  it('saves, edits and cancels a draft with `draft`, but cannot schedule it', async () => {
    await expect(call(['draft'], 'POST /api/save-post', { body: newPost() })).rejects.toMatchObject(refused);
    const { post } = await call(['draft'], 'POST /api/save-post', { body: newPost({ draft: true }) });
    const edit = (more) =>
      call(['draft'], 'PUT /api/posts/:id', {
        params: post,
        body: { version: post.version, text: 'New', ...more },
      });

    await expect(edit({ scheduledTime: app.in(DAY) })).rejects.toMatchObject(refused);
    const bulk = await call(['draft'], 'POST /api/posts/bulk', {
      body: { ids: [post.id], action: 'schedule' },
    });
    expect(bulk.refused).toEqual([{ id: post.id, message: 'Scheduling a post needs the "publish" scope.' }]);
    expect((await edit({})).post).toMatchObject({ postText: 'New', status: 'draft' });
    expect((await call(['draft'], 'POST /api/posts/:id/cancel', { params: post })).post.status).toBe(
      'cancelled',
    );
  });

  it('cannot change a scheduled post with `draft`, but can with `publish`', async () => {
    const file = await user.upload('honey.jpg', await photo());
    const { post } = await call(['publish'], 'POST /api/save-post', { body: newPost({ media: file.id }) });
    const edit = { params: post, body: { version: post.version, text: 'New', draft: true } };
    const changes = {
      'PUT /api/media/:id': { params: file, body: { altText: 'A jar' } },
      'POST /api/posts/:id/ask-approval': { params: post },
      'POST /api/posts/:id/mend': { params: post },
      'POST /api/posts/:id/cancel': { params: post },
      'PUT /api/posts/:id': edit,
    };
    for (const [key, input] of Object.entries(changes))
      await expect(call(['draft'], key, input), key).rejects.toMatchObject(refused);
    expect(await user.call('GET /api/posts/:id', { params: post })).toEqual(post);
    expect((await call(['publish'], 'PUT /api/posts/:id', edit)).post.postText).toBe('New');
  });

  it('is refused by the use case itself, whatever calls it', async () => {
    const post = await user.save(newPost({ needsApproval: true }));
    const drafter = { ...member, scopes: ['draft'] };
    await expect(approvePosts(app.services, drafter, [post])).rejects.toMatchObject(refused);
    await expect(schedulePost(app.services, drafter, post.id, app.now())).rejects.toMatchObject(refused);
  });
});
