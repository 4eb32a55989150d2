import assert from 'node:assert/strict';
import { HOUR } from '../../src/domain/time/durations.ts';
import type { Rig } from './product.ts';
import { POSTS, type Person, type Server } from './server.ts';

const GATES = 'app.bsky.feed.threadgate';

export async function checkInbox({ server, product, check }: Rig) {
  const owner = await product.connectedOwner('kioski');
  const visitor = await server.newPerson('mteja');
  const { uri, cid } = await owner.publish('Honey is in');
  const root = { uri, cid };
  const record = { text: 'Bei gani?', reply: { root, parent: root }, createdAt: new Date().toISOString() };
  const asked = await visitor.send('repo.createRecord', { repo: visitor.did, collection: POSTS, record });

  async function readFigures() {
    product.advance(6 * HOUR);
    await product.runScheduled('queue-due-reads');
    await product.runJobs('read-figures');
    const [{ likes, comments, shares, views }] = (await owner.call('GET /api/analytics/posts')).posts;
    return [likes, comments, shares, views];
  }

  await check('Without an AppView, figures are unknown and not zero', async () => {
    assert.deepEqual(await readFigures(), [null, null, null, null]);
    assert.ok(server.proxy.outcomesOf('getPosts').includes('InvalidRequest'));
  });

  await check('Without an AppView, the inbox says why it is empty and posts still go out', async () => {
    await owner.call('POST /api/inbox/refresh');
    const [{ status, problem }] = (await owner.call('GET /api/inbox/settings')).accounts;
    assert.equal(status, 'reading');
    assert.match(problem, /No service configured/);
    await owner.publish('Still posting');
  });

  const withAppView = (name: string, work: () => Promise<void>) =>
    check(name, () => {
      standInForAppView(server, owner.person, visitor);
      return work();
    });
  let params;

  await withAppView("Figures are read from answers that fit Bluesky's lexicons", async () => {
    product.advance(24 * HOUR);
    assert.deepEqual(await readFigures(), [3, 1, 3, null]);
  });

  await withAppView("A visitor's reply reaches the inbox", async () => {
    await owner.call('POST /api/inbox/refresh');
    const { items } = await owner.call('GET /api/inbox');
    assert.deepEqual(
      items.map(({ kind, author, text }) => [kind, author, text]),
      [['comment', '@mteja.test', 'Bei gani?']],
    );
    params = { id: items[0].id };
  });

  await withAppView('An answer whose result is lost is stored once, under the reply', async () => {
    server.proxy.spoilNext('putRecord', 'lost-answer');
    await owner.call('POST /api/inbox/:id/reply', { params, body: { text: 'KSh 800' } });
    product.advance(HOUR);
    await product.runScheduled('queue-due-replies');
    await product.runJobs('send-reply');
    const { item } = await owner.call('GET /api/inbox/:id', { params });
    assert.deepEqual(
      item.replies.map(({ state }) => state),
      ['sent'],
    );
    assert.deepEqual(
      (await owner.person.copiesOf('KSh 800')).map(({ value }) => value.reply),
      [{ root, parent: { uri: asked.uri, cid: asked.cid } }],
    );
  });

  const setHidden = (hidden: boolean) => owner.call('PUT /api/inbox/:id', { params, body: { hidden } });

  await withAppView("Hiding a reply writes a valid threadgate under its post's key", async () => {
    await setHidden(true);
    assert.equal(server.proxy.answersTo('putRecord')[0].body.validationStatus, 'valid');
    const [{ uri: at, value }] = await owner.person.records(GATES);
    assert.deepEqual(
      [at, value.post, value.hiddenReplies, value.allow],
      [uri.replace(POSTS, GATES), uri, [asked.uri], undefined],
    );
  });

  await withAppView('Showing it again keeps the rule about who may reply', async () => {
    const [{ value }] = await owner.person.records(GATES);
    const gate = { ...value, allow: [{ $type: `${GATES}#followingRule` }] };
    const slot = { repo: owner.person.did, collection: GATES, rkey: uri.split('/').at(-1) };
    await owner.person.send('repo.putRecord', { ...slot, record: gate });
    await setHidden(false);
    assert.deepEqual((await owner.person.records(GATES))[0].value, { ...gate, hiddenReplies: [] });
  });
}

/** Answers from the PDS's records. Bluesky's lexicons judge both the client's questions and these answers. */
function standInForAppView({ proxy, lexicons }: Server, owner: Person, visitor: Person) {
  const { actor, feed, notification } = lexicons.app.bsky;
  const serve = ({ main }, answer: (params: any) => Promise<object>) =>
    proxy.standIn(main.nsid.split('.').at(-1), async (query) =>
      main.output.schema.parse(await answer(main.parameters.fromURLSearchParams(query))),
    );
  const viewsOf = async ({ did, handle, records }: Person) =>
    (await records()).map(({ uri, cid, value }) => ({
      uri,
      cid,
      author: { did, handle },
      record: value,
      indexedAt: value.createdAt,
    }));

  serve(actor.getProfile, async () => ({ did: owner.did, handle: owner.handle, followersCount: 7 }));
  serve(feed.getPosts, async ({ uris }) => ({
    posts: [...(await viewsOf(owner)), ...(await viewsOf(visitor))]
      .filter(({ uri }) => uris.includes(uri))
      .map((view) => ({ ...view, likeCount: 3, replyCount: 1, repostCount: 2, quoteCount: 1 })),
  }));
  serve(notification.listNotifications, async () => ({
    notifications: (await viewsOf(visitor)).map((view) => ({ ...view, reason: 'reply', isRead: false })),
  }));
}
