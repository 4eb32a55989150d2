import { randomUUID } from 'node:crypto';
import type { Site } from '../support/site.ts';
import type { ReplyClaim } from './judge.ts';

/** Every way of answering: the network, how the visitor writes, and whether the reply is private. */
const WAYS = [
  ['facebook', 'comment', false],
  ['instagram', 'message', true],
  ['x', 'mention', false],
  ['facebook', 'comment', true],
  ['youtube', 'comment', false],
  ['instagram', 'comment', false],
  ['facebook', 'message', true],
  ['instagram', 'comment', true],
  ['telegram', 'comment', false],
  ['bluesky', 'comment', false],
  ['linkedin', 'comment', false],
  ['threads', 'comment', false],
] as const;

/** Has visitors write to a user's accounts. The user answers each, and tries again only when told that it failed. */
export async function newAnswerer({ sandbox }: Site, user, channels, count: number) {
  const channelOn = (network: string) => channels.find((channel) => channel.network === network);
  const posts = new Map<string, string>();
  const wanted = [];
  for (let index = 0; index < count; index += 1) {
    const [network, control, isPrivate] = WAYS[index % WAYS.length];
    const where = { network, account: channelOn(network).handle };
    if (control === 'comment' && !posts.has(network))
      posts.set(network, (await sandbox.send('post', { ...where, text: 'Made in the app' })).id);
    const key = randomUUID();
    await sandbox.send(control, {
      ...(control === 'comment' ? { postId: posts.get(network) } : where),
      text: `bei? ${key}`,
    });
    wanted.push({ network, key, text: `KES 850 🍯 ${key}`, private: isPrivate, isTaken: false });
  }
  await user.call('PUT /api/inbox/settings', { body: { read: { channelId: channelOn('x').id, on: true } } });
  await user.call('POST /api/inbox/refresh');
  const readItems = async () => (await user.call('GET /api/inbox', { query: { limit: 100 } })).items;
  const asked = await readItems();
  for (const one of wanted) one.id = asked.find(({ text }) => text.endsWith(one.key)).id;

  const refusals: string[] = [];
  function noteFailure(one, problem: string) {
    // A dead token also fails a reply, but is another fault than a refusal.
    if (!/connect|token/i.test(problem)) refusals.push(one.network);
  }

  return {
    /** The network of each refusal that the user was shown. */
    refusals,

    /** A call whose answer is lost is made again with the same key, as the web app does. */
    async answerNext() {
      const one = wanted.find(({ isTaken }) => !isTaken);
      if (!one) return;
      // To the back of the line, so that an account which must be reconnected holds up no other.
      wanted.push(...wanted.splice(wanted.indexOf(one), 1));
      const body = { text: one.text, private: one.private, idempotencyKey: one.key };
      const answer = await user.attempt('POST /api/inbox/:id/reply', { params: one, body });
      one.isTaken = answer.status === 200;
      if (answer.body.code === 'reply_failed') noteFailure(one, answer.body.message);
    },

    async readClaims(): Promise<ReplyClaim[]> {
      const taken = wanted.filter(({ isTaken }) => isTaken);
      const items = await readItems();
      return wanted.map((one) => {
        const item = items.find(({ id }) => id === one.id);
        const reply = item?.replies.find(({ text, by }) => by && text === one.text);
        if (reply?.state === 'failed' && taken.includes(one)) {
          one.isTaken = false;
          noteFailure(one, reply.problem);
        }
        return {
          network: one.network,
          text: one.text,
          private: one.private,
          state: reply?.state,
          itemState: item?.state,
        };
      });
    },
  };
}
