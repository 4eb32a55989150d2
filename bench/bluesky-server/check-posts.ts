import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { askServiceToken } from '../../src/server/integrations/networks/bluesky/video.ts';
import { photo, picture } from '../../tests/support/pictures.ts';
import type { Owner, Rig } from './product.ts';

const FAMILY = '👨‍👩‍👧‍👦';

export async function checkPosts(rig: Rig) {
  const owner = await rig.product.connectedOwner('duka');
  for (const group of [checkTexts, checkMedia, checkThreads]) await group(rig, owner);
}

async function checkTexts({ server, check }: Rig, owner: Owner) {
  const friend = await server.newPerson('rafiki');

  /** The product must refuse what the server would, and nothing less. */
  async function assertLongest(text: string) {
    await owner.publish(text);
    const longer = `${text}a`;
    const body = { platform: 'Bluesky', text: longer, scheduledTime: 'now' };
    assert.equal((await owner.call('POST /api/posts/check', { body })).ready, false);
    const record = { text: longer, createdAt: new Date().toISOString() };
    await assert.rejects(
      friend.send('repo.createRecord', { repo: friend.did, collection: 'app.bsky.feed.post', record }),
      /too big/,
    );
  }
  await check('300 graphemes with flags go out, and both sides refuse 301', () =>
    assertLongest('🇰🇪'.repeat(150) + 'e\u0301'.repeat(150)),
  );
  await check('3,000 bytes go out, and both sides refuse 3,001', () => assertLongest(FAMILY.repeat(120)));

  /** Each facet as the bytes that it covers, and what it points at. */
  async function facetsOf(text: string) {
    const { facets = [] } = (await owner.publish(text)).value;
    return facets.map(({ index, features: [{ uri, did, tag }] }) => [
      String(Buffer.from(text).subarray(index.byteStart, index.byteEnd)),
      uri ?? did ?? tag,
    ]);
  }
  const link = 'https://example.com/asali?kg=1#bei';
  const cases: [name: string, text: string, facets: string[][]][] = [
    ['A link is linked, without its full stop', `Order at ${link}.`, [[link, link]]],
    ['A bare domain is linked', 'See example.com/bei', [['example.com/bei', 'https://example.com/bei']]],
    ['A mention names its account', 'Asante @Rafiki.test!', [['@Rafiki.test', friend.did]]],
    ['A mention of nobody stays plain', 'Asante @hakuna.test', []],
    ['A malformed mention stays plain', `Asante @duka-.test and @${'a'.repeat(64)}.test`, []],
    ['A hashtag is tagged', 'Fresh #Asali_Safi', [['#Asali_Safi', 'Asali_Safi']]],
    ['A hashtag of over 64 letters stays plain', `#${'a'.repeat(65)}`, []],
    ['A hashtag of over 640 bytes stays plain', `#${`a${'\u0301'.repeat(5)}`.repeat(60)}`, []],
    [
      'Facets keep their places after emoji',
      `🇰🇪${FAMILY} #café 🐝 @rafiki.test é example.org`,
      [
        ['#café', 'café'],
        ['@rafiki.test', friend.did],
        ['example.org', 'https://example.org/'],
      ],
    ],
  ];
  for (const [name, text, facets] of cases)
    await check(name, async () => assert.deepEqual(await facetsOf(text), facets));
}

async function checkMedia({ server, product, check }: Rig, owner: Owner) {
  async function upload(bytes: Buffer, altText = '') {
    const { id } = await owner.upload('jar.jpg', bytes);
    await owner.call('PUT /api/media/:id', { params: { id }, body: { altText } });
    return id;
  }
  async function assertStored({ image, aspectRatio }) {
    const bytes = await owner.person.blob(image);
    const { width, height, format, exif } = await sharp(bytes).metadata();
    assert.deepEqual([image.size, image.mimeType, exif], [bytes.length, `image/${format}`, undefined]);
    assert.ok(Math.abs(aspectRatio.width / aspectRatio.height - width / height) < 0.01);
  }

  for (const [count, type] of [
    [1, 'images'],
    [4, 'images'],
    [5, 'gallery'],
  ] as const) {
    await check(`Pictures keep their order and alt text: ${count}, as ${type}`, async () => {
      const alts = Array.from({ length: count }, (_, at) => `Jar ${at + 1} of ${count} 🍯`);
      const media = [];
      for (const [at, alt] of alts.entries())
        media.push(
          await upload(
            await picture(800 + count, 400 + at * 100)
              .jpeg()
              .toBuffer(),
            alt,
          ),
        );
      const { embed } = (await owner.publish(`${count} jars`, { media })).value;
      const items = embed.images ?? embed.items;
      assert.deepEqual([embed.$type, items.map(({ alt }) => alt)], [`app.bsky.embed.${type}`, alts]);
      for (const item of items) await assertStored(item);
    });
  }

  await check('A large photo that was taken sideways is made to fit, without its EXIF', async () => {
    const raw = { width: 4000, height: 3000, channels: 3 } as const;
    const noise = sharp(randomBytes(raw.width * raw.height * 3), { raw }).withMetadata({ orientation: 6 });
    const media = [await upload(await noise.jpeg({ quality: 80 }).toBuffer())];
    const [item] = (await owner.publish('A large photo', { media })).value.embed.images;
    await assertStored(item);
    assert.ok(item.aspectRatio.height > item.aspectRatio.width);
  });

  await check('A picture needs no text', async () => {
    await owner.publish('', { media: [await upload(await picture(300, 300).png().toBuffer())] });
  });

  await check('Two files with the same bytes go out in one post', async () => {
    const bytes = await picture(640, 480, '#123456').jpeg().toBuffer();
    const media = [await upload(bytes), await upload(Buffer.concat([bytes, Buffer.from([0])]))];
    const { images } = (await owner.publish('Twins', { media })).value.embed;
    assert.equal(images[0].image.ref.$link, images[1].image.ref.$link);
    for (const item of images) await assertStored(item);
  });

  await check("A link's card has its page's title, description and picture", async () => {
    const link = `${product.shop}/asali`;
    const { thumb, ...words } = (await owner.publish('A card', { options: { link } })).value.embed.external;
    assert.deepEqual(words, { uri: link, title: 'Asali & nta', description: 'From Kitui 🐝' });
    assert.deepEqual(await owner.person.blob(thumb), await photo());
  });

  // No video is posted, since that would call Bluesky's public video service.
  await check('An app password gets the service token that a video needs', async () => {
    const { did, handle, password } = owner.person;
    const { origin } = server.proxy;
    const body = { identifier: handle, password };
    const { accessJwt } = await server.call('com.atproto.server.createSession', { body });
    const hosts = { home: () => origin, video: () => origin, site: origin };
    const token = await askServiceToken({ hosts, server: origin, token: accessJwt }, new Date());
    const { iss, aud, lxm, iat, exp } = JSON.parse(String(Buffer.from(token.split('.')[1], 'base64url')));
    assert.deepEqual(
      [iss, aud, lxm, Math.round((exp - iat) / 60)],
      [did, 'did:web:127.0.0.1', 'com.atproto.repo.uploadBlob', 30],
    );
  });
}

async function checkThreads({ check }: Rig, owner: Owner) {
  const texts = ['Part one', 'Part two', 'Part three', 'A comment on it'];
  const recordOf = async (text: string) => (await owner.person.copiesOf(text))[0];
  const refTo = ({ uri, cid }) => ({ uri, cid });
  let first;

  await check('A thread and its first comment name the right roots and parents', async () => {
    first = await owner.publish(texts[0], { options: { thread: texts.slice(1, 3), firstComment: texts[3] } });
    const [second, third, comment] = await Promise.all(texts.slice(1).map(recordOf));
    const root = refTo(first);
    assert.deepEqual(
      [first, second, third, comment].map(({ value }) => value.reply),
      [undefined, { root, parent: root }, { root, parent: refTo(second) }, { root, parent: root }],
    );
  });

  await check('Deleting removes the thread and its comment, and nothing else', async () => {
    const all = async () => (await owner.person.records()).map(({ value }) => value.text);
    const others = (await all()).filter((text) => !texts.includes(text));
    await owner.remove(first.delivery);
    assert.deepEqual(await all(), others);
  });

  await check('A post that was deleted in the app can be deleted here too', async () => {
    const { uri, delivery } = await owner.publish('Gone already');
    const [repo, collection, rkey] = uri.split('/').slice(2);
    await owner.person.send('repo.deleteRecord', { repo, collection, rkey });
    await owner.remove(delivery);
  });
}
