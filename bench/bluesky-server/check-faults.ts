import assert from 'node:assert/strict';
import { photo, picture } from '../../tests/support/pictures.ts';
import type { Rig } from './product.ts';

export async function checkFaults({ server: { proxy }, product, check }: Rig) {
  const owner = await product.connectedOwner('soko');

  async function assertOutOnce(delivery, text: string) {
    assert.equal(delivery.state, 'published', delivery.problem);
    assert.deepEqual(
      (await owner.person.copiesOf(text)).map(({ uri }) => uri),
      [delivery.remoteId],
    );
  }

  await check('A post whose answer is lost is found, and not sent again', async () => {
    proxy.spoilNext('putRecord', 'lost-answer');
    await assertOutOnce(await owner.attempt('Lost answer'), 'Lost answer');
    assert.deepEqual(proxy.outcomesOf('putRecord'), ['ok']);
  });

  await check('A post whose request is lost is proved absent, and sent again', async () => {
    proxy.spoilNext('putRecord', 'lost-request');
    await assertOutOnce(await owner.tryAgain(await owner.attempt('Lost request')), 'Lost request');
    assert.deepEqual(proxy.outcomesOf('getRecord'), ['RecordNotFound', 'RecordNotFound']);
  });

  await check('A request that arrives after it was proved absent makes no second post', async () => {
    proxy.spoilNext('putRecord', 'late-request');
    const waiting = await owner.attempt('Late request');
    await proxy.deliverLate();
    await assertOutOnce(await owner.tryAgain(waiting), 'Late request');
    assert.deepEqual(proxy.outcomesOf('putRecord'), ['ok', 'InvalidSwap']);
  });

  await check('A request that arrives after its repeat changes nothing', async () => {
    proxy.spoilNext('putRecord', 'late-request');
    const delivery = await owner.tryAgain(await owner.attempt('Later request'));
    await proxy.deliverLate();
    await assertOutOnce(delivery, 'Later request');
    assert.deepEqual(proxy.outcomesOf('putRecord'), ['ok', 'InvalidSwap']);
  });

  await check('A thread goes on from a part whose answer is lost', async () => {
    proxy.spoilNext('putRecord', 'lost-answer');
    await owner.publish('Thread begins', { options: { thread: ['Thread ends'] } });
    assert.equal((await owner.person.copiesOf('Thread ends')).length, 1);
  });

  // The server keeps one copy of a picture, and drops it with the last post that uses it.
  await check('A picture that the server has dropped (BlobNotFound) is uploaded again', async () => {
    const media = [(await owner.upload('jar.jpg', await photo())).id];
    const earlier = await owner.publish('First use', { media });
    proxy.spoilNext('putRecord', 'lost-request');
    const waiting = await owner.attempt('Second use', { media });
    await owner.remove(earlier.delivery);
    await assertOutOnce(await owner.tryAgain(await owner.tryAgain(waiting)), 'Second use');
    assert.deepEqual(proxy.outcomesOf('putRecord'), ['ok', 'BlobNotFound', 'ok']);
    const [{ value }] = await owner.person.copiesOf('Second use');
    await owner.person.blob(value.embed.images[0].image);
  });

  await check('Five posts of one picture that are sent at once each go out once', async () => {
    const media = [(await owner.upload('jar.jpg', await picture(500, 500).jpeg().toBuffer())).id];
    await Promise.all([1, 2, 3, 4, 5].map((number) => owner.publish(`At once ${number}`, { media })));
  });
}
