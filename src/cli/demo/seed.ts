import { DEFAULT_TIME_ZONE } from '../../domain/time/durations.ts';
import { inZone } from '../../domain/time/in-zone.ts';
import { EVENT_READERS } from '../../server/event-readers.ts';
import { readEvents } from '../../server/features/events/read-events.ts';
import { deliver } from '../../server/features/publishing/deliver.ts';
import { dueDeliveries } from '../../server/features/publishing/due.ts';
import type { CommandContext } from '../open-services.ts';
import { serve } from '../serve.ts';
import { DAYS_OF_HISTORY, OWNER } from './business.ts';
import { apiCaller, send } from './caller.ts';
import { DAYS_WITH_SALON } from './salon.ts';
import type { Step } from './step.ts';
import { askClient } from './steps/approvals.ts';
import { fillBrand } from './steps/brand.ts';
import { planCampaign, runCampaign } from './steps/campaign.ts';
import { connectChannels } from './steps/channels.ts';
import { planComingMonth } from './steps/coming-month.ts';
import { fillGallery } from './steps/gallery.ts';
import { publishHistory } from './steps/history.ts';
import { addFailedAndCancelled, saveDraft } from './steps/loose-ends.ts';
import { buyPlan } from './steps/plan.ts';
import { leaveQuestions } from './steps/questions.ts';
import { reportToSalon, takeOnSalon } from './steps/salon.ts';
import { openShop } from './steps/shop.ts';
import { runTheSite } from './steps/support.ts';
import { growTeam } from './steps/team.ts';
import { shareToStatus } from './steps/whatsapp-status.ts';

/** In the order in which they run. The first happen two months ago, and `publishHistory` moves the clock on to today. */
const STEPS: Step[] = [
  buyPlan,
  saveDraft,
  connectChannels,
  fillGallery,
  fillBrand,
  openShop,
  publishHistory(-DAYS_OF_HISTORY, -DAYS_WITH_SALON - 1),
  takeOnSalon,
  publishHistory(-DAYS_WITH_SALON, 0),
  leaveQuestions,
  addFailedAndCancelled,
  planComingMonth,
  runCampaign,
  planCampaign,
  shareToStatus,
  growTeam,
  askClient,
  reportToSalon,
  runTheSite,
];

/** Plays the steps on a private server whose clock starts in the past and stops at the present. */
export async function seed({ config, clock, log }: CommandContext): Promise<void> {
  const present = clock();
  const today = inZone(present, DEFAULT_TIME_ZONE);
  const timeOn = (days: number, time: string) =>
    new Date(today.add({ days }).withPlainTime(time).epochMilliseconds);
  let now = timeOn(-DAYS_OF_HISTORY, '06:00');

  const { services, origin, stop } = await serve(
    {
      config: { ...config, HOST: '127.0.0.1', PORT: 0 },
      clock: () => now,
      log: log.child({}, { level: 'warn' }),
    },
    { worker: false },
  );

  async function runUntil(time: Date): Promise<void> {
    const end = time < present ? time : present;
    for (;;) {
      const [next] = await dueDeliveries(services.db, end);
      if (!next?.dueAt) break;
      if (next.dueAt > now) now = next.dueAt;
      await deliver(services, next.id);
      await readEvents(services, EVENT_READERS);
    }
    if (end > now) now = end;
  }

  try {
    const { token } = await apiCaller(origin)('POST /api/auth/register', { body: OWNER });
    const call = apiCaller(origin, token);
    const control = (name: string, body: object) => send('POST', `${origin}/sandbox/control/${name}`, body);
    for (const step of STEPS) await step({ services, call, control, origin, timeOn, present, runUntil });
    await call('POST /api/auth/logout');
  } finally {
    await stop();
  }
}
