import { after, HOUR } from '../../../domain/time/durations.ts';
import { collectNow } from '../../../server/features/analytics/collector/collect.ts';
import { enrol } from '../../../server/features/analytics/collector/enrol.ts';
import { ACCOUNTS, DAYS_OF_HISTORY } from '../business.ts';
import { composer, postingTime } from '../compose.ts';
import { clearInbox, visitShop } from '../customers.ts';
import { PRODUCTS } from '../products.ts';
import { DAYS_WITH_SALON } from '../salon.ts';
import type { Step } from '../step.ts';
import { PAST_POSTS } from '../texts.ts';
import { inSalon } from './salon.ts';

// The last week has a post a day; the earlier ones are spread over the weeks before it.
const DAILY_FROM = -7;
const DAYS_BETWEEN_BRIEFS = 8;
// Reading figures is most of the work, so the early weeks are read less often.
const NIGHTLY_READS_FROM = -14;
const DAYS_BETWEEN_EARLY_READS = 5;
// The last days' comments are left open for whoever tries the demo.
const [ANSWERED_FROM, ANSWERED_UNTIL] = [-DAYS_WITH_SALON, -1];
// Soon after each time of posting, when most comments come.
const ANSWERING_TIMES = ['08:00', '09:30', '11:15', '13:00', '17:45', '21:00'];
// The inbox's first reading goes back two weeks. Nobody comments in them, or the answers would be days late.
const QUIET_FROM = ANSWERED_FROM - 15;
const DAYS_OF_SELLING = 4;

/** Simulates each past day: posts go out at their time, and the collector reads the figures at night. */
export const publishHistory =
  (firstDay: number, lastDay: number): Step =>
  async (context) => {
    const { services, call, control, timeOn, present, runUntil } = context;
    const { save, generate } = await composer(context);
    let selling: { postId: string; until: number } | undefined;

    for (let day = firstDay; day <= lastDay; day += 1) {
      if (day === QUIET_FROM || day === ANSWERED_FROM)
        await control('visitors', { enabled: day === ANSWERED_FROM });
      for (const [turn, draft] of PAST_POSTS.entries()) {
        if (dayOfPost(turn) !== day) continue;
        const usual = timeOn(day, postingTime(turn));
        await save(draft, usual < present ? usual : after(present, -HOUR / 2), turn);
      }
      const turn = (-2 - day) / DAYS_BETWEEN_BRIEFS;
      const [product, account] = [PRODUCTS[turn], ACCOUNTS[turn % ACCOUNTS.length]];
      if (product && account) {
        const postId = await generate(
          `${product.name}, KES ${product.price}`,
          account.platform,
          timeOn(day, '15:00'),
        );
        selling = { postId, until: Math.min(day + DAYS_OF_SELLING, 0) };
      }

      const isAnswered = day >= ANSWERED_FROM && day <= ANSWERED_UNTIL;
      for (const time of isAnswered ? ANSWERING_TIMES : ['18:00']) {
        await runUntil(timeOn(day, time));
        if (isAnswered) await clearInbox(context);
      }
      if (isAnswered) await inSalon(context, () => clearInbox(context));
      if (selling && day < selling.until)
        await call('POST /api/sales', { body: { postId: selling.postId, quantity: 1 + (-day % 3) } });
      if (day >= NIGHTLY_READS_FROM) await visitShop(context, day);

      await runUntil(timeOn(day, '22:00'));
      if (day >= NIGHTLY_READS_FROM || day % DAYS_BETWEEN_EARLY_READS === 0) await collectNow(services);
      // Otherwise the running demo would find these posts, and count all their figures as gained today.
      else await enrol(services, 'recent');
    }
    await runUntil(timeOn(lastDay + 1, '00:00'));
  };

function dayOfPost(turn: number): number {
  const spread = PAST_POSTS.length - 1 + DAILY_FROM;
  if (turn >= spread) return DAILY_FROM + turn - spread;
  return Math.floor((turn * (DAYS_OF_HISTORY + DAILY_FROM)) / spread) - DAYS_OF_HISTORY;
}
