import { createHmac } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { SECOND } from '../../src/domain/time/durations.ts';
import { uniqueText } from './app.ts';
import { photo } from './pictures.ts';

export const META_SECRET = 'sandbox-meta-secret';

/** A user with an account of their own and one published post, whose only visitors are those that the test sends. */
export async function newShop(app, platform = 'Facebook') {
  await app.sandbox.send('visitors', { enabled: false });
  await app.sandbox.send('quotas', { lifted: true });
  const user = await app.newUser();
  await user.connect(platform, 'new');
  const { workspaceId } = await user.whoAmI();
  const [channel] = await app.rows(
    sql`select id, network, remote_id from channels where workspace_id = ${workspaceId}`,
  );
  const where = { network: channel.network, account: channel.remote_id };

  const text = uniqueText();
  let post;
  if (platform === 'YouTube') await app.sandbox.send('post', { ...where, text });
  else {
    const media = platform === 'Instagram' ? (await user.upload('honey.jpg', await photo())).id : undefined;
    post = await user.save({ platform, text, media, scheduledTime: app.in(0) });
    await app.runFor(30 * SECOND);
  }
  const [{ id: postId }] = await app.sandbox.copiesOf(text);

  const list = async (query = {}) => (await user.call('GET /api/inbox', { query })).items;
  const refresh = () => user.call('POST /api/inbox/refresh');
  /** Does something on the network a second later, and reads it. Gives its id there, and its item if it has one. */
  async function happen(control: string, body: any) {
    app.advance(SECOND);
    const { id } = await app.sandbox.send(control, body);
    await refresh();
    return { ...(await list()).find((item) => item.text.endsWith(body.text)), remoteId: id };
  }
  return {
    ...user,
    ...where,
    workspaceId,
    channelId: channel.id,
    ourPost: { id: post?.id, text },
    postId,
    list,
    refresh,
    happen,
    comment: (words: string, more = {}) => happen('comment', { postId, text: words, ...more }),
    message: (words: string, more = {}) => happen('message', { ...where, text: words, ...more }),
    item: async ({ id }) => (await user.call('GET /api/inbox/:id', { params: { id } })).item,
    reply: ({ id }, body: object, who = user) =>
      who.attempt('POST /api/inbox/:id/reply', { params: { id }, body }),
    notices: async () => (await app.readEvents(), user.call('GET /api/notices')),
  };
}

/** What the networks hold as answers with exactly this text. */
export const repliesWith = async (app, text: string) =>
  (await app.sandbox.send('replies')).filter((reply) => reply.text.endsWith(text));

/** Lets time pass, stopping at every moment at which a reply is due. */
export async function runReplies(app, milliseconds: number) {
  const end = app.now().getTime() + milliseconds;
  for (;;) {
    const [{ at }] = await app.rows(
      sql`select extract(epoch from min(due_at))::float8 * 1000 as at from inbox_replies`,
    );
    if (at === null || at > end) break;
    app.advance(Math.max(0, Math.ceil(at) - app.now().getTime()));
    await app.runScheduled('queue-due-replies');
    await app.runJobs('send-reply');
  }
  app.advance(end - app.now().getTime());
}

export function sendWebhook(origin: string, payload: object | string, secret = META_SECRET) {
  const body = typeof payload === 'string' ? payload : JSON.stringify(payload);
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  const headers = { 'content-type': 'application/json', 'x-hub-signature-256': signature };
  return fetch(`${origin}/api/meta/webhook`, { method: 'POST', headers, body });
}

/** A Page's webhook about one comment. */
export function commentWebhook(pageId: string, at: Date, value: object) {
  const time = Math.floor(at.getTime() / SECOND);
  const comment = {
    item: 'comment',
    verb: 'add',
    from: { id: '77', name: 'Sample Visitor' },
    created_time: time,
    ...value,
  };
  return { object: 'page', entry: [{ id: pageId, time, changes: [{ field: 'feed', value: comment }] }] };
}
