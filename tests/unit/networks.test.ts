import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkPost } from '../../src/domain/networks/check-post.ts';
import { fitImage, frameFor } from '../../src/domain/networks/fit-image.ts';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { RULES } from '../../src/domain/networks/rules.ts';
import { shorten } from '../../src/domain/networks/shorten.ts';

const image = {
  kind: 'image',
  mimeType: 'image/jpeg',
  width: 800,
  height: 600,
  bytes: 1000,
  durationMs: null,
};
const gif = { ...image, mimeType: 'image/gif', durationMs: 1000 };
const video = {
  kind: 'video',
  mimeType: 'video/mp4',
  width: 1080,
  height: 1920,
  bytes: 5_000_000,
  durationMs: 20_000,
  videoCodec: 'avc',
  audioCodec: 'aac',
  frameRate: 29.97,
};

describe("X's counting", () => {
  it.each([
    ['a long link', `${'a'.repeat(256)} https://example.com/${'p'.repeat(100)}`],
    ['a flag and a skin tone', `${'a'.repeat(276)}🇰🇪👍🏾`],
    ['an emoji newer than twitter-text', `${'a'.repeat(278)}🙂‍↔️`],
    ['a link without a scheme', `${'a'.repeat(256)} shop.co.ke`],
    ['a letter typed as two code points', `${'a'.repeat(279)}i\u0303`],
  ])('takes 280 with %s, and refuses 281', (_, text) => {
    expect(checkPost('x', { text, media: [] })).toEqual([]);
    expect(checkPost('x', { text: `a${text}`, media: [] })).toEqual([
      'Too long for X: it counts 281 characters and allows 280.',
    ]);
  });

  it('shortens to fit without splitting an emoji', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom('🇰🇪', '👍🏾', '👨‍👩‍👧', 'a', 'ĩ'), { minLength: 281, maxLength: 400 }),
        (pieces) => {
          const kept = shorten('x', pieces.join(''));
          expect(RULES.x.measure(kept)).toBeLessThanOrEqual(280);
          expect(kept).toMatch(/^(?:🇰🇪|👍🏾|👨‍👩‍👧|a|ĩ)+…$/u);
        },
      ),
      { seed: 1 },
    );
  });
});

it.each([
  ['x', { text: '$AAA and $BBB', media: [] }, 'one $cashtag'],
  ['x', { text: 'a', media: Array(5).fill(image) }, 'takes 4 images'],
  ['instagram', { text: '#a '.repeat(31), media: [image] }, '30 hashtags'],
  ['instagram', { text: '@a '.repeat(21), media: [image] }, '20 mentions'],
  ['x', { media: [video, image] }, 'one video in a post'],
  ['x', { media: [gif, image] }, 'one animated GIF'],
  ['x', { media: [{ ...gif, bytes: 15_000_001 }] }, 'up to 15 MB; this one is 15.1 MB'],
  ['x', { media: [{ ...video, width: 300 }] }, 'from 1:3 to 3:1'],
  ['x', { options: { thread: ['b', 'c'.repeat(281)] } }, 'Part 3 of the thread: Too long'],
  ['x', { options: { thread: [' '] } }, 'Part 2 of the thread is empty'],
  ['x', { options: { thread: ['Honey'] } }, 'repeats one'],
  ['x', { options: { firstComment: 'c'.repeat(281) } }, 'first comment is too long'],
  ['facebook', { media: [image], options: { link: 'https://example.com' } }, 'only on a post without media'],
  ['facebook', { media: [image], options: { format: 'reel' } }, 'reel is one video'],
  [
    'facebook',
    { media: [{ ...video, durationMs: 91_000 }], options: { format: 'reel' } },
    'lasts 91 seconds',
  ],
  ['instagram', { media: [image, image], options: { format: 'story' } }, 'one image or one video'],
  ['instagram', { media: [image], options: { format: 'story', firstComment: 'a' } }, 'no comments'],
  ['instagram', { media: [{ ...video, durationMs: 60_020 }], options: { format: 'story' } }, '60.02 seconds'],
  ['instagram', { media: [video, ...Array(10).fill(image)] }, 'takes 10 files'],
])('names what %s would refuse, with or without ffmpeg (%#)', (network, post, reason) => {
  for (const convertsVideo of [true, false]) {
    expect(checkPost(network, { text: 'Honey', media: [], ...post }, { convertsVideo })).toEqual([
      expect.stringContaining(reason),
    ]);
  }
});

it.each([
  ...NETWORKS.map((network) => [network, { media: [video] }]),
  ['instagram', { media: [image, video] }],
  ['facebook', { text: '', options: { link: 'https://example.com' } }],
  ['facebook', { options: { format: 'short', thread: [''] } }],
  ['x', { media: [image], options: { format: 'reel', link: 'https://example.com' } }],
])('lets %s take a sound post, ignoring options that it lacks (%#)', (network, post) => {
  expect(checkPost(network, { text: 'Honey', media: [], ...post })).toEqual([]);
});

it.each([
  ['x', { mimeType: 'video/webm' }, 'takes MP4 or MOV files; this one is WebM'],
  ['x', { videoCodec: 'hevc' }, 'takes H.264 video; this one is HEVC'],
  ['x', { audioCodec: 'opus' }, 'takes AAC sound; this video has Opus'],
  ['x', { frameRate: 120 }, 'up to 60 frames a second; this video has 120'],
  ['instagram', { bytes: 300_000_001 }, 'up to 300 MB'],
  ['instagram', { width: 2160, height: 3840 }, 'up to 1920 pixels'],
  ['facebook', { width: 720, height: 720 }, 'at least 540×960'],
])('refuses for %s a video with %j only where it cannot be converted', (network, facts, reason) => {
  const post = { text: '', media: [{ ...video, ...facts }], options: { format: 'reel' } };
  expect(checkPost(network, post, { convertsVideo: true })).toEqual([]);
  expect(checkPost(network, post, { convertsVideo: false })).toEqual([
    expect.stringContaining(reason),
    expect.stringContaining('cannot convert video'),
  ]);
});

it("gives a carousel's images the first one's shape, at full size", () => {
  const media = [
    { ...image, width: 400, height: 500 },
    { ...image, width: 3000, height: 1000 },
  ];
  for (const item of media)
    expect(frameFor(item, RULES.instagram, { media })).toEqual({ width: 1080, height: 1350 });
});

it("fits every image inside Instagram's shapes", () => {
  const side = fc.integer({ min: 1, max: 12_000 });
  fc.assert(
    fc.property(side, side, fc.constantFrom('pad', 'crop'), (width, height, fit) => {
      const frame = fitImage({ width, height }, RULES.instagram.image, fit);
      expect(frame.width / frame.height).toBeGreaterThanOrEqual(0.8);
      expect(frame.width / frame.height).toBeLessThanOrEqual(1.91);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
