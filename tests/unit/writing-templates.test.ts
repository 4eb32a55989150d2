import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/domain/brand/brand.ts';
import { checkText } from '../../src/domain/networks/check-post.ts';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { TONES } from '../../src/domain/planning/brief.ts';
import { occasionsBetween } from '../../src/domain/planning/occasions.ts';
import { BLANK_TOPIC } from '../../src/domain/writing/topic.ts';
import { templateWriter } from '../../src/server/features/writer/templates/index.ts';
import { blankMemory, read, TODAY, write } from '../support/templates.ts';

const HONEY = 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week';
const SHOES = 'new stock red heels 2500 sz 37-41, blk loafers 3200, brown leather handbag 3800';
const BRAND = { name: 'Mfano Shop', whatsapp: '0700 000 101', place: 'Ngara', till: '123456' };

describe('one product', () => {
  it.each(TONES.flatMap((tone) => LANGUAGES.map((language) => ({ tone, language }))))(
    'gives a month of posts that each name it and its price: %j',
    async (style) => {
      const { drafts } = await write(HONEY, { ...style, count: 16, networks: NETWORKS, brand: BRAND });
      expect(drafts).toHaveLength(16);
      expect(new Set(drafts.map(({ idea }) => idea.angle)).size).toBeGreaterThanOrEqual(4);
      for (const { network, text } of drafts.flatMap(({ wordings }) => wordings)) {
        expect(text).toContain('Pure Baringo honey: KES 850 for 500g');
        expect(checkText(network, text)).toEqual([]);
      }
    },
  );

  it('is written out, and then the templates say so', async () => {
    const { outcomes, texts } = await write(HONEY, { count: 80 });
    expect(outcomes.at(-1)).toMatchObject({ ranOut: true });
    expect(new Set(texts.map((text) => text.split('\n')[0])).size).toBe(texts.length);
  });

  it('gives new posts after earlier ones', async () => {
    const { texts, memory } = await write(HONEY, { count: 8 });
    const later = (await write(HONEY, { count: 8, memory })).texts;
    expect(new Set([...texts, ...later].map((text) => text.split('\n')[0])).size).toBe(16);
  });

  it('uses no word that the brand avoids', async () => {
    const uses = async (brand) =>
      (await write(HONEY, { brand, count: 24 })).texts.filter((text) => /\b(?:tea|DM)\b/i.test(text));
    expect(await uses({})).not.toEqual([]);
    expect(await uses({ avoidWords: ['Tea', 'dm'] })).toEqual([]);
  });
});

describe('several products', () => {
  it('take turns, each with its own price and details', async () => {
    const { texts, drafts } = await write(SHOES, { count: 7, brand: BRAND });
    expect(texts[0]).toBe(
      'New stock\n\n🛍️ Red heels: KES 2,500\nSizes 37-41\n\nWhatsApp: 0700 000 101\nFind us: Ngara\nM-Pesa till: 123456\n\n#RedHeels #MfanoShop #Ngara',
    );
    expect(texts.map((text) => text.match(/KES [\d,]+/g)?.join())).toEqual(
      ['2,500', '3,200', '3,800', '2,500', '3,200', '3,800', '2,500'].map((sum) => `KES ${sum}`),
    );
    expect(drafts[1].poster).toEqual({
      kicker: '',
      headline: 'Black loafers',
      price: 'KES 3,200',
      detail: '',
    });
  });

  it('make one list, of as many as the network has room for', async () => {
    const menu = Array.from('abcdefghijklmnopqrst', (letter) => `platter ${letter}${letter} 500`).join('\n');
    const [full = '', short = ''] = (
      await write(`${menu}\ndrinks not included\ncall 0700000456`, {
        outlines: [{ isList: true }],
        networks: ['facebook', 'x'],
      })
    ).texts;
    expect(full.match(/•/g)).toHaveLength(20);
    expect(checkText('x', short)).toEqual([]);
    expect(short).toMatch(
      /• Platter aa: KES 500\n[^]*Drinks not included\nCall 0700 000 456\n\nAsk us for the rest\./,
    );
  });
});

describe('news', () => {
  it('an apology is sober in any tone', async () => {
    const brief = 'Sorry for the late deliveries yesterday, our rider had an accident';
    const { texts, drafts } = await write(brief, {
      tone: 'funny',
      brand: { name: 'Mfano Shop', till: '123456' },
    });
    expect(texts).toEqual(['Sorry for the late deliveries yesterday. Our rider had an accident.']);
    expect(drafts[0].poster.headline).toBe('We are sorry');
  });

  it('thanks sell nothing', async () => {
    const { texts } = await write('Thank our customers for a great 2026 and wish them a happy new year', {
      brand: BRAND,
    });
    expect(texts).toEqual([
      'Thank you to our customers for a great 2026. We wish you a Happy New Year.\n\n#MfanoShop',
    ]);
  });

  it('a notice becomes a reminder that is true on its day, and then stops', async () => {
    const { texts, outcomes } = await write('closed tmrw back saturday 8am', {
      outlines: [{}, {}, { day: '2027-01-05' }],
    });
    expect(texts.map((text) => /closed \w+/.exec(text)?.[0])).toEqual(['closed tomorrow', 'closed today']);
    expect(outcomes[2]).toMatchObject({ ranOut: true, reason: expect.stringContaining('date') });
  });
});

it('gives the typed phone number and till, not those in Brand', async () => {
  const [text] = (await write('pilau 250 call 0722415908 till 998877', { brand: BRAND })).texts;
  expect(text).toMatch(/0722 415 908[^]*998877/);
  expect(text).not.toMatch(/0700|123456/);
});

it('makes no phrase or hashtag out of a fragment', async () => {
  expect((await write('Ofa ya leo KES 750')).texts).toEqual([
    'Ofa ya leo: KES 750\n\nTutumie ujumbe, tukuhudumie.',
  ]);
});

it('fits X by leaving out whole lines, and keeps the terms, the phone and the call to action', async () => {
  const lines = Array.from('abcdefgh', (letter) => `It is lovely on bread of kind ${letter}${letter}`);
  const brief = ['Honey 850', ...lines, 'Minimum order 2 jars', 'Call 0700000456'].join('\n');
  const [full = '', short = ''] = (await write(brief, { networks: ['facebook', 'x'], cta: 'Order now!' }))
    .texts;
  expect(checkText('x', short)).toEqual([]);
  expect(short).toMatch(/KES 850[^]*Minimum order: 2 jars[^]*0700 000 456[^]*Order now!/);
  expect(full.split('\n')).toEqual(expect.arrayContaining(short.split('\n')));
});

describe('over the days of a run', () => {
  const outlines = [{}, { day: '2027-01-16' }];

  it('a detail is left out once it is over', async () => {
    const [first, later] = (await write(HONEY, { outlines })).texts;
    expect(first).toContain('Free delivery');
    expect(later).toContain('KES 850');
    expect(later).not.toContain('delivery');
  });

  it('a sale price gives way to the usual one, or to none', async () => {
    const prices = async (brief) =>
      (await write(brief, { outlines })).texts.map((text) => /KES [\d,]+/.exec(text)?.[0]);
    expect(await prices('Cakes KES 1,000, this week only')).toEqual(['KES 1,000', undefined]);
    expect(await prices('cakes 1000 instead of 1200 offer ends 9th jan')).toEqual(['KES 1,000', 'KES 1,200']);
  });

  it('a holiday gets a greeting that sells nothing, and a tease gives nothing away', async () => {
    const occasion = occasionsBetween('2027-06-01', '2027-06-01').find(({ id }) => id === 'madaraka');
    const { texts, drafts } = await write(HONEY, {
      outlines: [{ phase: 'tease' }, { day: '2027-06-01', occasion }],
    });
    expect(texts[1]).toContain('Happy Madaraka Day!');
    expect(JSON.stringify(drafts)).not.toMatch(/850|honey/i);
  });
});

describe('a topic that the templates did not read', () => {
  const textOf = async (topic) =>
    (await write('', { topics: [{ ...BLANK_TOPIC, kind: 'offer', ...topic }] })).texts[0];

  it('may be a product alone', async () => {
    expect(await textOf({ name: 'Kiondo', price: 'KES 900', details: ['hand woven'] })).toContain(
      'Kiondo: KES 900\nHand woven',
    );
  });

  it('gets the statements that are only in its words, and keeps its own name and price', async () => {
    const text = await textOf({
      name: 'Scarlet heels',
      price: 'KES 2,700',
      words: 'tell people red heels 2500 sz 37-41 free delivery',
    });
    expect(text).toContain('Scarlet heels: KES 2,700\nSizes 37-41\nFree delivery');
    expect(text).not.toMatch(/2,?500|tell|red/i);
  });

  it('states a corrected day and phone number', async () => {
    const [topic] = await read('cake class sat 16th jan call 0700000456');
    const text = await textOf({ ...topic, date: '2027-01-23', phone: '0700 000 999' });
    expect(text).toContain('Saturday 23 January');
    expect(text).toContain('Call 0700 000 999');
    expect(text).not.toMatch(/16|456/);
  });
});

it('states no figure that was not given, and no order', async () => {
  const orders = [
    '',
    'tell people ',
    'pls write a post about ',
    'tell our customers that ',
    'post about our ',
    'let clients know ',
  ];
  const remarks = ['', ' keep it short', ' dont make it sound cheesy', '. use emojis', ' make it funny'];
  const things = [
    'red heels',
    'gas refill',
    'pilau',
    'sofa cleaning',
    'mayai',
    'we are closed',
    'open mic',
    'need a cook',
  ];
  const extras = [
    'free delivery',
    'call 0700000456',
    'sz 37-41',
    'offer ends 9th jan',
    'only 4 left',
    'till 998877',
    'no agents pls',
  ];
  const item = fc
    .tuple(fc.constantFrom(...things), fc.integer({ min: 2, max: 900 }))
    .map(([thing, tens]) => `${thing} ${tens * 10}`);
  const brief = fc
    .tuple(
      fc.constantFrom(...orders),
      fc.array(item, { minLength: 1, maxLength: 3 }),
      fc.subarray(extras),
      fc.constantFrom(' ', ', ', '\n'),
      fc.constantFrom(...remarks),
    )
    .map(([order, items, more, gap, remark]) => order + [...items, ...more].join(gap) + remark);
  const digitsIn = (text: string) =>
    text
      .replace(/(?<=\d),(?=\d{3})/g, '')
      .replace(/\b(07\d\d) (\d{3}) /g, '$1$2')
      .match(/\d+/g) ?? [];

  await fc.assert(
    fc.asyncProperty(brief, fc.constantFrom(...TONES), async (typed, tone) => {
      const { texts } = await write(typed, { count: 4, tone, day: TODAY, networks: ['facebook', 'x'] });
      expect(texts).not.toEqual([]);
      expect(digitsIn(typed)).toEqual(expect.arrayContaining(texts.flatMap(digitsIn)));
      expect(texts.join('\n')).not.toMatch(
        /tell (?:people|our)|write a post|post about|clients know|keep it|make it|emojis/i,
      );
    }),
    { seed: 13, numRuns: 40 },
  );
}, 180_000);

describe('revising', () => {
  async function revised(change, typed?: string, brief = HONEY) {
    const { input, assignments, texts } = await write(brief, { brand: BRAND });
    const revision = {
      text: typed ?? texts[0],
      network: 'facebook' as const,
      change,
      assignment: typed ? undefined : assignments[0],
    };
    const result: any = await templateWriter.revise(input, revision, blankMemory());
    return { before: texts[0], ...result };
  }

  it.each([
    [{ kind: 'tone', tone: 'formal' }, /pleased to offer[^]*KES 850 for 500g/],
    [{ kind: 'tone', tone: 'funny' }, /keep quiet[^]*KES 850 for 500g/],
    [{ kind: 'translate', language: 'sw' }, /KES 850[^]*Usafirishaji bure ndani ya Nairobi wiki hii/],
    [{ kind: 'shorten' }, /KES 850 for 500g[^]*0700 000 101/],
  ])('%j changes the words and keeps the price', async (change, expected) => {
    const { before, text } = await revised(change);
    expect(text).not.toBe(before);
    expect(text).toMatch(expected);
  });

  it('shortens typed text by whole sentences that hold no fact, and keeps its characters', async () => {
    const { text } = await revised(
      { kind: 'shorten' },
      'Files are in C:\\new. We love it so very much. Only KES 850.',
    );
    expect(text).toBe('Files are in C:\\new. Only KES 850.');
  });

  it("refuses to translate a person's own words, and names no setting", async () => {
    const change = { kind: 'translate', language: 'sw' };
    for (const { reason } of [
      await revised(change, 'Honey is in.'),
      await revised(change, undefined, 'We have moved to Ngara'),
    ]) {
      expect(reason).toContain('needs an AI');
      expect(reason).not.toMatch(/[A-Z]_[A-Z]/);
    }
  });
});
