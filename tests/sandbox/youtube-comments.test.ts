import { expect, test } from 'vitest';
import { make, startSandbox } from './harness.ts';
import { connectYouTube } from './video-callers.ts';

async function start() {
  const box = await startSandbox();
  const youtube = await connectYouTube(box);
  const account = (await youtube.call('/channels?part=id&mine=true')).body.items[0].id;
  const postId = await make(box, '/post', { network: 'youtube', account, text: 'Shoes' });
  return {
    box,
    youtube,
    comment: (text: string, more = {}) => make(box, '/comment', { postId, text, ...more }),
    threads: async (query = '') =>
      (
        await youtube.call(
          `/commentThreads?part=snippet,replies&allThreadsRelatedToChannelId=${account}${query}`,
        )
      ).body.items,
    answer: (parentId: string) =>
      youtube.call('/comments?part=snippet', { snippet: { parentId, textOriginal: 'KES 900' } }),
    moderate: async (query: string) => {
      const response = await youtube.send('POST', `/comments/setModerationStatus?${query}`);
      return response.status === 204 ? 'done' : (await response.json()).error.errors[0].reason;
    },
  };
}

test('a channel’s threads are sorted by their first comment, in HTML, with only some replies', async () => {
  const { youtube, comment, threads, answer } = await start();
  const parentId = await comment('bei?');
  await comment('<3');
  for (let number = 0; number < 5; number++) await comment('Me too', { parentId });
  const { id } = (await answer(parentId)).body;

  const [newer, older] = await threads();
  expect(newer.snippet.topLevelComment.snippet.textDisplay).toBe('&lt;3');
  expect((await threads('&textFormat=plainText'))[0].snippet.topLevelComment.snippet.textDisplay).toBe('<3');
  expect(older.snippet.totalReplyCount).toBe(6);
  expect(older.replies.comments).toHaveLength(5);
  expect((await youtube.call(`/comments?part=snippet&parentId=${parentId}`)).body.items[5].id).toBe(id);
  expect((await answer(id)).body.error.errors[0].reason).toBe('operationNotSupported');
});

test('holding can be undone and rejecting cannot', async () => {
  const { comment, threads, moderate } = await start();
  const id = await comment('Spam');
  expect(await moderate(`id=${id}&moderationStatus=heldForReview&banAuthor=true`)).toBe('banWithoutReject');
  await moderate(`id=${id}&moderationStatus=heldForReview`);
  expect(await threads()).toEqual([]);
  await moderate(`id=${id}&moderationStatus=published`);
  expect(await threads()).toHaveLength(1);
  expect(await moderate(`id=${id}&moderationStatus=rejected`)).toBe('done');
  expect(await moderate(`id=${id}&moderationStatus=published`)).toBe('processingFailure');
});

test('a reply costs 50 of the day’s 10,000 units', async () => {
  const { box, comment, answer } = await start();
  const id = await comment('bei?');
  for (let number = 0; number < 199; number++) await answer(id);
  expect((await answer(id)).body.error.errors[0].reason).toBe('quotaExceeded');
  expect((await box.control('/replies')).body).toHaveLength(199);
});
