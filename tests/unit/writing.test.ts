import { describe, expect, it } from 'vitest';
import { POST_TYPES, TONES } from '../../src/domain/brief.ts';
import { hashtagsOf, parseKeywords } from '../../src/domain/hashtags.ts';
import { checkText } from '../../src/domain/networks/check-post.ts';
import { readFacts } from '../../src/domain/writing/facts.ts';
import { templatePosts } from '../../src/domain/writing/templates.ts';
import { unwrapAnswer } from '../../src/domain/writing/unwrap.ts';

describe('reading a request', () => {
  it.each([
    [
      'Pure Baringo honey, KES 850 for 500g, free delivery',
      { subject: 'Pure Baringo honey', price: 'KES 850 for 500g', details: ['free delivery'] },
    ],
    [
      'Write a funny post about my braids at Ksh. 1,500. Keep it short',
      { subject: 'our braids', price: 'Ksh. 1,500', details: [] },
    ],
    [
      'Tell customers that we are closed on Monday',
      { subject: 'we are closed on Monday', subjectIsThing: false },
    ],
    [
      'Chapati 30 bob, order at https://example.co.ke/menu',
      { price: '30 bob', details: ['order at https://example.co.ke/menu'] },
    ],
  ])('finds the facts in "%s"', (instruction, facts) => {
    expect(readFacts(instruction)).toMatchObject(facts);
  });

  it.each(['', '...', 'Write a post about'])('finds no topic in "%s"', (instruction) => {
    expect(readFacts(instruction)).toBeUndefined();
  });
});

describe('templates', () => {
  const write = (network, instruction, style = {}) => [
    ...templatePosts(
      network,
      {
        instruction,
        postType: 'promotional',
        tone: 'casual',
        cta: 'Call 0700 000 000',
        hashtags: [],
        ...style,
      },
      readFacts(instruction),
    ),
  ];

  it.each(POST_TYPES.flatMap((postType) => TONES.map((tone) => ({ postType, tone }))))(
    'keep every figure and add none: %j',
    (style) => {
      const posts = write('facebook', 'Cake class, KES 2,500 on 9 January', style);
      expect(posts.length).toBeGreaterThan(20);
      for (const post of posts) expect(post.match(/\d+/g)).toEqual(['2', '500', '9', '0700', '000', '000']);
    },
  );

  it('fit a long request to X and keep the call to action', () => {
    const [post] = write('x', `Honey, ${'from the hills of Baringo 🍯 '.repeat(40)}`);
    expect(checkText('x', post)).toEqual([]);
    expect(post).toMatch(/…\n\nCall 0700 000 000$/);
  });
});

describe("a model's answer", () => {
  it.each([
    'Sure, here it is:\n```json\n{"text": "Honey is in."}\n```',
    '<think>They sell honey.</think>\n"Honey is in."',
    "Here's a post for Facebook:\n\n**Honey** is in.\n\nLet me know if you want changes!",
    '{"posts": [{"platform": "x", "text": "Honey is in."}]}',
  ])('is unwrapped: %j', (answer) => {
    expect(unwrapAnswer(answer)).toBe('Honey is in.');
  });

  it.each(['{"text": "Honey is', '```json\n{"text": "Honey"', '<think>They sell', ''])(
    'is refused when cut off: %j',
    (answer) => {
      expect(unwrapAnswer(answer)).toBeUndefined();
    },
  );

  it('keeps a post that only looks like a preamble', () => {
    expect(unwrapAnswer('Here is what is new: honey.')).toBe('Here is what is new: honey.');
  });
});

it('finds hashtags in the text, else the default ones that it mentions', () => {
  expect(hashtagsOf('Marketing for #Asali, #asali and #2027')).toEqual(['#Asali']);
  expect(hashtagsOf('Social media marketing, said plainly')).toEqual(['#socialmedia', '#marketing']);
  expect(parseKeywords('honey, raw honey #Nairobi')).toEqual(['#honey', '#RawHoney', '#Nairobi']);
});
