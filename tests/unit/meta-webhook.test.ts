import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { isSignedByMeta, readWebhook } from '../../src/server/integrations/networks/meta/webhook.ts';

const SECONDS = 1_799_000_000;
const at = new Date(SECONDS * 1000);

const changesOf = (object: string, entry: object) =>
  readWebhook(
    Buffer.from(JSON.stringify({ object, entry: [{ id: '10', time: SECONDS, ...entry }] })),
    new Date(0),
  ).flatMap(({ changes }) => changes);
const feed = (value: object, field = 'feed') => ({
  changes: [
    {
      field,
      value: {
        item: 'comment',
        verb: 'add',
        post_id: '10_2',
        parent_id: '10_2',
        comment_id: '2_3',
        ...value,
      },
    },
  ],
});
const event = (more: object) => [
  { sender: { id: '7' }, recipient: { id: '10' }, timestamp: SECONDS * 1000, ...more },
];
const messaging = (message: object, more = {}) => ({
  messaging: event({ message: { mid: 'm', ...message }, ...more }),
});
const written = (entry: object) => ({ type: 'written', at, entry });
const comment = { text: 'Bei?', from: { id: '7', username: 'amina' }, media: { id: '2' } };

describe("Meta's webhooks", () => {
  it.each([
    [
      'a comment',
      'page',
      feed({ message: 'Bei?' }),
      written({ threadId: '2_3', text: 'Bei?', post: { remoteId: '10_2' } }),
    ],
    [
      'a reply',
      'page',
      feed({ parent_id: '2_1', photo: 'https://a' }),
      written({ threadId: '2_1', attachment: 'image' }),
    ],
    ["the Page's own comment", 'page', feed({ from: { id: '10' } }), written({ own: true })],
    ['a deletion', 'page', feed({ verb: 'remove' }), { type: 'deleted', remoteId: '2_3', at }],
    ['showing again', 'page', feed({ verb: 'unhide' }), { type: 'hidden', hidden: false }],
    [
      'a mention',
      'page',
      feed({ item: 'post', post_id: '8_9', comment_id: undefined }, 'mention'),
      written({ kind: 'mention', remoteId: '8_9' }),
    ],
    [
      'an Instagram reply',
      'instagram',
      { changes: [{ field: 'comments', value: { ...comment, id: '5', parent_id: '4' } }] },
      written({ threadId: '4', author: { name: 'amina' } }),
    ],
    [
      'a comment on the entry itself',
      'instagram',
      { field: 'comments', value: { ...comment, comment_id: '5' } },
      written({ remoteId: '5' }),
    ],
    ['a message', 'page', messaging({ text: 'Hi' }), written({ threadId: '7', own: false, writtenAt: at })],
    [
      'an echo',
      'page',
      messaging({ is_echo: true }, { sender: { id: '10' }, recipient: { id: '7' } }),
      written({ threadId: '7', own: true }),
    ],
    ['an unsent message', 'instagram', messaging({ is_deleted: true }), { type: 'deleted', remoteId: 'm' }],
    [
      'a reply to a story',
      'instagram',
      messaging({ reply_to: { story: {} } }),
      written({ attachment: 'story' }),
    ],
    [
      'a new kind of attachment',
      'page',
      messaging({ attachments: [{ type: 'new' }] }),
      written({ attachment: 'other' }),
    ],
    [
      'a tapped question',
      'page',
      { messaging: event({ postback: { mid: 'm', title: 'Price?' } }) },
      written({ text: 'Price?' }),
    ],
    [
      "another app's conversation",
      'page',
      { standby: event({ message: { mid: 'm' } }) },
      written({ refuses: ['reply', 'privateReply'] }),
    ],
  ])('give %s', (_, object, entry, change) => {
    expect(changesOf(object, entry)).toMatchObject([change]);
  });

  it('leave out what is unknown or broken, and keep the rest', () => {
    const changes = [null, ...feed({ item: 'reaction' }).changes, ...feed({}).changes];
    const events = [...event({ read: {} }), ...event({ postback: { mid: '' } }), 5];
    expect(changesOf('page', { changes, messaging: events })).toHaveLength(1);
    expect(changesOf('user', feed({}))).toEqual([]);
    expect(readWebhook(Buffer.from('{'), at)).toEqual([]);
  });

  it('are signed over their bytes as they came', () => {
    const body = Buffer.from('{"a":"\\ud83c\\udf6f"}');
    const signature = `sha256=${createHmac('sha256', 'secret').update(body).digest('hex')}`;
    expect(isSignedByMeta(body, signature, 'secret')).toBe(true);
    expect(isSignedByMeta(Buffer.from('{"a":"🍯"}'), signature, 'secret')).toBe(false);
    expect(isSignedByMeta(body, signature, 'other')).toBe(false);
    expect(isSignedByMeta(body, undefined, 'secret')).toBe(false);
  });
});
