import { describe, expect, it } from 'vitest';
import { FULL_PROFILE } from '../../bench/eval/briefs.ts';
import { judge } from '../../bench/eval/judge.ts';
import { LANGUAGES } from '../../src/domain/brand.ts';
import { POST_TYPES, TONES } from '../../src/domain/brief.ts';
import { checkText } from '../../src/domain/networks/check-post.ts';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { inventions } from '../../src/domain/writing/check-writing.ts';
import { revise } from '../../src/server/features/writer/revise.ts';
import { HONEY, write } from '../support/writing.ts';

/** What the evaluation's own judge holds against the posts. */
function faultsIn({ series, posts }, keep: string[] = []) {
  const outcome = {
    brief: { ...series.brief, keep },
    commission: series,
    posts: posts.map((post) => ({ ...post, network: series.network })),
  };
  return judge(outcome).flatMap(({ invalid, invented, lost = [], isNearDuplicate }, at) =>
    [...invalid, ...invented, ...lost, ...(isNearDuplicate ? ['near-duplicate'] : [])].map(
      (fault) => `${fault}: ${posts[at].text}`,
    ),
  );
}

describe('one sentence', () => {
  const styles = POST_TYPES.flatMap((postType) =>
    TONES.flatMap((tone) => LANGUAGES.map((language) => ({ postType, tone, language }))),
  );

  it.each(styles.map((style, at) => ({ ...style, network: NETWORKS[at % NETWORKS.length] })))(
    'gives 30 posts that keep its facts and add no claim: %j',
    async (style) => {
      const written = await write({ ...style, count: 30 });
      expect(written.posts).toHaveLength(30);
      expect(faultsIn(written, ['KES 850', '500g'])).toEqual([]);
      expect(written.texts.flatMap((text) => inventions(text, HONEY))).toEqual([]);
    },
  );

  it('is written out, and then the templates say so', async () => {
    const { posts, stopped } = await write({ count: 150 });
    expect(stopped).toMatchObject({ kind: 'ran_out', index: posts.length });
    expect(new Set(posts.map(({ idea }) => idea.angle))).toEqual(
      new Set(['offer', 'question', 'tip', 'story', 'behind']),
    );
  });

  it('gives new posts after those of the last 90 days', async () => {
    const recent = (await write({ count: 10 })).texts;
    const openings = [...recent, ...(await write({ count: 10, recent })).texts].map(
      (text) => text.split('\n')[0],
    );
    expect(new Set(openings).size).toBe(20);
  });

  it('is cut to fit X, and keeps the call to action', async () => {
    const instruction = `Honey, ${'from the hills of Baringo 🍯 '.repeat(40)}`;
    const [text] = (await write({ instruction, network: 'x', cta: 'Call 0700 000 000' })).texts;
    expect(checkText('x', text)).toEqual([]);
    expect(text).toMatch(/…\n\nCall 0700 000 000$/);
  });
});

it.each(['instagram', 'x'])('a full profile gives 150 posts on %s', async (network) => {
  const written = await write({ instruction: '', brand: FULL_PROFILE, network, count: 150 });
  expect(written.posts).toHaveLength(150);
  expect(faultsIn(written)).toEqual([]);
});

it("the evaluation's judge sees each kind of fault", async () => {
  const { series, posts } = await write();
  const spoilt = [posts[0].text, posts[0].text, '**Honey** at KES 900'].map((text) => ({
    ...posts[0],
    text,
  }));
  const faults = faultsIn({ series, posts: spoilt }, ['KES 850']).map((fault) => fault.split(':')[0]);
  expect(faults).toEqual(['near-duplicate', '**', '900', 'KES 850']);
});

it('uses no word that the brand avoids', async () => {
  const uses = async (brand) =>
    (await write({ brand, count: 30 })).texts.filter((text) => /\btea\b/i.test(text));
  expect(await uses({})).not.toEqual([]);
  expect(await uses({ avoidWords: ['Tea'] })).toEqual([]);
});

describe('over the days of a run', () => {
  const slots = [{ date: '2027-03-02' }, { date: '2027-03-16' }];

  it('an offer is left out once it is over', async () => {
    const [first, later] = (await write({ slots })).texts;
    expect(first).toContain('Free delivery');
    expect(later).toContain('KES 850');
    expect(later).not.toContain('delivery');
  });

  it('a price for "this week only" ends with the week', async () => {
    const { texts } = await write({ instruction: 'Cakes KES 1,000, this week only', slots });
    expect(texts.map((text) => text.includes('1,000'))).toEqual([true, false]);
  });

  it('an invitation to a day that has passed is flagged', async () => {
    const { posts } = await write({ instruction: 'Cake class on 13 March', postType: 'event', slots });
    expect(posts.map(({ flags }) => flags.length)).toEqual([0, 1]);
  });

  it('a holiday gets a greeting that sells nothing, and a tease gives no price', async () => {
    const { texts } = await write({
      slots: [{ date: '2027-05-31', phase: 'tease' }, { date: '2027-06-01' }],
    });
    expect(texts[1]).toContain('Happy Madaraka Day!');
    expect(texts.join()).not.toContain('850');
    expect(texts[0]).not.toContain('#PureBaringoHoney');
  });

  it('does not say "kwa" twice about one price', async () => {
    const { texts } = await write({ instruction: 'Tunauza mahindi, gunia 4500', count: 6 });
    for (const text of texts) expect(text).toMatch(/(?<!kwa )4500 kwa gunia/);
  });
});

describe('revising without a model', () => {
  async function revised(change, typed?: string) {
    const { series, posts } = await write({ brand: { whatsapp: '0700 000 101', place: 'Ngara' } });
    const [{ idea, text }] = posts;
    const result: any = await revise(undefined, {
      ...series,
      idea,
      text: typed ?? text,
      edited: Boolean(typed),
      others: [],
      change,
    });
    return { before: text, ...result };
  }

  it.each([
    [{ kind: 'regenerate' }, /KES 850 for 500g/],
    [{ kind: 'tone', tone: 'formal' }, /pleased to offer[^]*KES 850 for 500g/],
    [
      { kind: 'translate', language: 'sw' },
      /KES 850 kwa 500g[^]*Usafirishaji bure ndani ya Nairobi wiki hii/,
    ],
  ])('%j changes the words and keeps the price', async (change, expected) => {
    const { before, text } = await revised(change);
    expect(text).not.toBe(before);
    expect(text).toMatch(expected);
  });

  it('shortens typed text by whole sentences that hold no fact', async () => {
    const { text } = await revised(
      { kind: 'shorten' },
      'Honey is **in**. We love it so very much. Only KES 850.',
    );
    expect(text).toBe('Honey is **in**. Only KES 850.');
  });

  it('says how to add a model for translating typed text', async () => {
    expect((await revised({ kind: 'translate', language: 'sw' }, 'Honey is in.')).reason).toContain(
      'needs an AI model',
    );
  });
});
