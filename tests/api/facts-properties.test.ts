import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import { CONTACTS, openShop } from '../support/facts.ts';
import { runStarter } from '../support/runs.ts';

const app = testApp();
const SEEDS = (process.env.FACT_SEEDS ?? '1').split(' ').map(Number);
const STEPS = 130;

// The judge below knows only what this test did, and shares no code with the product.
const dayOf = (time: string) => Math.floor((Date.parse(time) + 3 * HOUR) / DAY);
const spelt = (day: number) =>
  new Date(day * DAY).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
const kes = ({ price }) => `KES ${price.toLocaleString('en')}`;

const TEXTS = [
  (a) => `${a.name}: ${kes(a)}`,
  (a) => `${a.name} ${a.price}/= each. Delivery KES 2,500`,
  (a, b) => `• ${a.name}: ${kes(a)}\n• ${b.name}: ${kes(b)}`,
  (a, b) => `${a.name} at ${kes(a)} or ${b.name} at ${kes(b)}?`,
  (a) => `${a.name} for ${kes(a)}. Save KES 300`,
  (a) => `${a.name}: ${kes(a)}\nToday only`,
  (a) => `Fittings tomorrow.\n${a.name}: ${kes(a)}`,
  (a, _, day) => `${a.name}: ${kes(a)}\nFree socks until ${spelt(day + 1)}`,
];

it.each(SEEDS)(
  'sends nothing that is untrue, whatever is changed and when (seed %i)',
  async (seed) => {
    await app.sandbox.send('quotas', { lifted: true });
    const shop = await openShop(app, 'X');
    const channelIds = (await shop.channels()).map(({ id }) => id);
    const products = [shop.heels, shop.loafers, await shop.add('Canvas bag', '2500')];
    const random = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 20 * STEPS });
    const roll = (sides: number) => (random.pop() ?? 0) % sides;
    const any = <One>(some: One[]) => some[roll(some.length)];
    const soon = () => app.in((1 + roll(60)) * HOUR);
    const waiting = async () =>
      any((await shop.posts()).filter(({ status }) => /scheduled|held/.test(status)));

    let truth = {
      phone: CONTACTS.whatsapp,
      goods: products.map(({ id, name }) => ({ id, name, price: 2500, soldOut: false })),
    };
    let undo;
    const meantFor = new Map<string, number>();
    const tally = { sent: 0, updated: 0, held: 0 };
    let judged = (await app.sandbox.send('posts')).length;

    async function change(call: Promise<any>, next: typeof truth) {
      const { updated, held, changeId } = await call;
      Object.assign(tally, { updated: tally.updated + updated, held: tally.held + held });
      undo = changeId && { params: { id: changeId }, truth, expires: app.in(DAY) };
      truth = next;
    }
    const changeOne = (one, body) =>
      change(shop.change(one, body), {
        ...truth,
        goods: truth.goods.map((other) => (other === one ? { ...one, ...body } : other)),
      });

    async function write(scheduledTime = soon(), wording = any(TEXTS)) {
      const first = roll(3);
      const [a, b] = [truth.goods[first], truth.goods[(first + 1) % 3]];
      const ref = `ref ${seed}x${meantFor.size}`;
      const text = `${wording(a, b, dayOf(scheduledTime))}\nCall ${truth.phone}\n${ref}`;
      meantFor.set(ref, dayOf(scheduledTime));
      const words = { headline: a.name, badge: kes(a), contact: `WhatsApp ${truth.phone}` };
      const media = roll(5) === 0 ? [(await shop.poster(words)).id] : [];
      await shop.write(text, text.includes(b.name) ? [a, b] : [a], { scheduledTime, channelIds, media });
    }

    async function passTime(hours = 1 + roll(12)) {
      await app.runFor(hours * HOUR);
      const all = await app.sandbox.send('posts');
      for (const { text, media, publishedAt } of all.slice(judged)) {
        const [day, meant] = [dayOf(publishedAt), meantFor.get(/ref \w+/.exec(text)?.[0])];
        const said = [text, ...media.map(({ altText }) => altText)].join('\n');
        const faults = truth.goods.flatMap(({ name, price, soldOut }) => [
          soldOut && said.includes(name) && `${name} is sold out`,
          ...[...said.matchAll(new RegExp(`${name}(?::|\\.| at| for)? (?:KES )?(\\d[\\d,]*)`, 'g'))].map(
            ([, sum]) => Number(sum.replace(',', '')) !== price && `${name} costs ${price}`,
          ),
        ]);
        faults.push(
          ...(said.match(/07\d\d \d{3} \d{3}/g) ?? []).map(
            (phone) => phone !== truth.phone && 'an old phone',
          ),
          /Delivery (?!KES 2,500)/.test(said) && 'the delivery fee was changed',
          /today only/i.test(said) && day !== meant && 'not today',
          /tomorrow only/i.test(said) && day !== meant - 1 && 'not tomorrow',
          /Fittings tomorrow/.test(said) && day !== meant && 'no fittings tomorrow',
          /Fittings today/.test(said) && day !== meant + 1 && 'no fittings today',
          /socks until/.test(said) && day > meant + 1 && 'no more socks',
        );
        expect(faults.filter(Boolean), said).toEqual([]);
        tally.sent += 1;
      }
      judged = all.length;
    }

    // The worker stalls across midnight. Nothing else changes, so only the last check can stop the post.
    async function sendAfterMidnight() {
      const toMidnight = (dayOf(app.in(0)) + 1) * DAY - 3 * HOUR - app.now().getTime();
      await passTime(Math.max(0, toMidnight / HOUR - 1));
      await write(app.in(HOUR / 2), any(TEXTS.slice(5, 7)));
      app.advance(2 * HOUR);
      await passTime(1);
    }

    const onWaiting = (act: (post) => Promise<unknown>) => async () => {
      const post = await waiting();
      return post && act(post);
    };
    const steps = [
      ...Array(5).fill(write),
      ...Array(3).fill(() => passTime()),
      sendAfterMidnight,
      ...Array(2).fill(() => changeOne(any(truth.goods), { price: 2200 + 100 * roll(6) })),
      () =>
        changeOne(truth.goods.find(({ soldOut }) => soldOut) ?? any(truth.goods), {
          soldOut: truth.goods.every(({ soldOut }) => !soldOut),
        }),
      () => {
        const phone = `0733 111 ${100 + roll(900)}`;
        return change(shop.setBrand({ whatsapp: phone }), { ...truth, phone });
      },
      async () => {
        if (!undo || undo.expires < app.in(0)) return;
        await shop.call('POST /api/changes/:id/undo', undo);
        [truth, undo] = [undo.truth, undefined];
      },
      onWaiting((post) => shop.edit(post, { text: `Karibu!\n${post.postText}` })),
      onWaiting((post) => shop.act(any(['move', 'schedule']), post, { scheduledTime: soon() })),
      onWaiting((post) => shop.attempt('POST /api/posts/:id/mend', { params: post })),
      () => app.sandbox.fault(any(['x', 'facebook']), 'rate-limit'),
      () => shop.call('PUT /api/posts/pause', { body: { paused: roll(4) === 0 } }),
    ];

    const run = await runStarter(app)(shop, { productIds: products.map(({ id }) => id) });
    await run.ideas();
    await run.schedule();
    for (let step = 0; step < STEPS; step += 1) await any(steps)();
    await shop.call('PUT /api/posts/pause', { body: { paused: false } });
    await passTime(8 * 24);
    expect(Math.min(tally.sent, tally.updated, tally.held * 3), JSON.stringify(tally)).toBeGreaterThan(10);
  },
  120_000,
);
