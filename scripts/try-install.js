// Starts an installed `chapisha` on an empty folder, and takes one sentence to a published post with its poster.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { newUser } from '../tests/support/client.ts';
import { withChapisha } from '../tests/support/process.ts';

await withChapisha({ main: process.argv[2] }, async (origin) => {
  const [script] = /\/assets\/[\w-]+\.js/.exec(await (await fetch(`${origin}/login`)).text());
  assert.equal((await fetch(origin + script)).status, 200);

  const user = await newUser(origin);
  await user.connect('Instagram');
  const { posts } = await user.call('POST /api/generate-posts', {
    body: { instruction: 'Honey, KES 850', platforms: ['Instagram'], postsPerDay: 1, days: 1 },
  });
  const [{ text, media }] = posts;
  const { id } = await user.save({
    platform: 'Instagram',
    text,
    media,
    scheduledTime: new Date().toISOString(),
  });
  for (let tries = 0; (await user.post(id)).status !== 'published'; tries++) {
    assert.ok(tries < 120, 'The post was not published.');
    await setTimeout(500);
  }
  console.log('It served its pages, wrote a post with a poster, and published it.');
});
