import { after, MINUTE } from '../../../domain/time/durations.ts';
import { ACCOUNTS } from '../business.ts';
import type { Step } from '../step.ts';

export const connectChannels: Step = async ({ services, call, control, runUntil }) => {
  for (const { platform, handle } of ACCOUNTS) {
    // Accounts are listed by when they were connected, and later steps count on that order.
    await runUntil(after(services.clock(), MINUTE));
    await control('consent', { auto: true, account: handle });
    const { authorizeUrl } = await call('POST /api/platforms/connect', { body: { platform } });
    const consent = await fetch(authorizeUrl, { redirect: 'manual' });
    await fetch(consent.headers.get('location') ?? '', { redirect: 'manual' });
  }
  await control('consent', { auto: false });
};
