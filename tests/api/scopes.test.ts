import { beforeAll, describe, expect, it } from 'vitest';
import { ROUTES } from '../../src/contract/index.ts';
import { DAY, SECOND } from '../../src/domain/time/durations.ts';
import { approvePosts } from '../../src/server/features/approvals/decide.ts';
import { schedulePost } from '../../src/server/features/posts/change-schedule.ts';
import { workspacesOf } from '../../src/server/features/workspaces/workspaces.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { KEY_MAY } from '../support/key-may.ts';
import { ALL_SCOPES, newKey } from '../support/keys.ts';
import { newOperator } from '../support/operator.ts';
import { photo } from '../support/pictures.ts';
import { PUBLIC_ROUTES } from '../support/public-routes.ts';
import { MADE_UP_IDS } from '../support/sample-input.ts';

const app = testApp();
const SIGNED_IN_ROUTES = Object.keys(ROUTES).filter((route) => !PUBLIC_ROUTES.includes(route));
const LISTED = Object.entries(KEY_MAY).flatMap(([scope, routes]) => routes.map((route) => [route, scope]));
const CLOSED = SIGNED_IN_ROUTES.filter((route) => !LISTED.some(([listed]) => listed === route));

let user;
const keys: Record<string, any> = {};

// The maker is an owner and an operator, so that nothing but the key can be why a call is refused.
beforeAll(async () => {
  user = await newOperator(app);
  await user.connect('Facebook');
  for (const scope of ALL_SCOPES) keys[scope] = await newKey(app, user, [scope]);
  keys.all = await newKey(app, user, ALL_SCOPES);
});

describe('the table in key-may.ts', () => {
  /** Each key's refusal, or `open` if it got as far as the route's input. */
  async function answersTo(route: string) {
    // Keeps each key under its calls a minute.
    app.advance(SECOND);
    const answers = Object.entries(keys).map(async ([name, key]) => {
      const { status, body } = await key.attempt(route, { params: MADE_UP_IDS });
      return [name, [200, 400, 404].includes(status) ? 'open' : `${status} ${body.code}`];
    });
    return Object.fromEntries(await Promise.all(answers));
  }
  const forEvery = (answer: string) => Object.fromEntries(Object.keys(keys).map((name) => [name, answer]));

  it.each(LISTED)('opens %s to `%s`', async (route, scope) => {
    expect(await answersTo(route)).toEqual({
      ...forEvery('403 scope'),
      [scope]: 'open',
      ...(scope === 'draft' && { publish: 'open' }),
      all: 'open',
    });
  });

  it.each(CLOSED)('closes %s to every key', async (route) => {
    expect(await answersTo(route)).toEqual(forEvery('403 session_only'));
  });
});

const newPost = (more = {}) => ({
  platform: 'Facebook',
  text: uniqueText(),
  scheduledTime: app.in(DAY),
  ...more,
});
const refused = { status: 403, body: { code: 'scope' } };

describe('a draft, with `draft`', () => {
  const saveDraft = async () =>
    (await keys.draft.call('POST /api/save-post', { body: newPost({ draft: true }) })).post;
  const edit = (post, more = {}) =>
    keys.draft.attempt('PUT /api/posts/:id', {
      params: post,
      body: { version: post.version, text: 'New', ...more },
    });

  it('is edited', async () => {
    expect((await edit(await saveDraft())).body.post).toMatchObject({ postText: 'New', status: 'draft' });
  });

  it('is cancelled', async () => {
    const { post } = await keys.draft.call('POST /api/posts/:id/cancel', { params: await saveDraft() });
    expect(post.status).toBe('cancelled');
  });

  it('is not scheduled as it is saved', async () => {
    expect(await keys.draft.attempt('POST /api/save-post', { body: newPost() })).toMatchObject(refused);
  });

  it('is not scheduled by an edit', async () => {
    expect(await edit(await saveDraft(), { scheduledTime: app.in(DAY) })).toMatchObject(refused);
  });

  it.each(['schedule', 'schedule-drafts', 'retry'])('is not sent by the bulk action %s', async (action) => {
    const { id } = await saveDraft();
    const bulk = await keys.draft.call('POST /api/posts/bulk', { body: { ids: [id], action } });
    expect(bulk.refused).toEqual([{ id, message: 'Scheduling a post needs the "publish" scope.' }]);
  });
});

describe('a scheduled post', () => {
  let post;
  let inputs;
  beforeAll(async () => {
    const file = await user.upload('honey.jpg', await photo());
    ({ post } = await keys.publish.call('POST /api/save-post', { body: newPost({ media: file.id }) }));
    inputs = {
      'PUT /api/media/:id': { params: file, body: { altText: 'A jar' } },
      'PUT /api/posts/:id': { params: post, body: { version: post.version, text: 'New', draft: true } },
    };
  });

  it.each([
    'PUT /api/media/:id',
    'PUT /api/posts/:id',
    'POST /api/posts/:id/ask-approval',
    'POST /api/posts/:id/cancel',
    'POST /api/posts/:id/mend',
  ])('refuses %s with `draft`', async (route) => {
    expect(await keys.draft.attempt(route, inputs[route] ?? { params: post })).toMatchObject(refused);
  });

  it.each(['cancel', 'mend'])('refuses the bulk action %s with `draft`', async (action) => {
    const bulk = await keys.draft.call('POST /api/posts/bulk', { body: { ids: [post.id], action } });
    expect(bulk.refused).toEqual([
      { id: post.id, message: 'Changing a post that is not a draft needs the "publish" scope.' },
    ]);
  });

  it('is as it was after those refusals', async () => {
    expect(await user.call('GET /api/posts/:id', { params: post })).toEqual(post);
  });

  it('is changed with `publish`', async () => {
    const edited = await keys.publish.call('PUT /api/posts/:id', inputs['PUT /api/posts/:id']);
    expect(edited.post.postText).toBe('New');
  });
});

it.each([
  ['approvePosts', (actor, post) => approvePosts(app.services, actor, [post])],
  ['schedulePost', (actor, post) => schedulePost(app.services, actor, post.id, app.now())],
])('%s itself refuses `draft`, whatever calls it', async (_, useCase) => {
  const post = await user.save(newPost({ needsApproval: true }));
  const { userId } = await user.whoAmI();
  const [{ role, ...workspace }] = await workspacesOf(app.services.db, userId);
  const drafter = { workspace, userId, role, via: { kind: 'background' }, scopes: ['draft'] };
  await expect(useCase(drafter, post)).rejects.toMatchObject({ status: 403, code: 'scope' });
});
