import { ACCOUNTS } from '../business.ts';
import type { Step } from '../stage.ts';

export const connectChannels: Step = async ({ call, control }) => {
  for (const { platform, handle } of ACCOUNTS) {
    await control('consent', { auto: true, account: handle });
    const { authorizeUrl } = await call('POST /api/platforms/connect', { body: { platform } });
    const consent = await fetch(authorizeUrl, { redirect: 'manual' });
    await fetch(consent.headers.get('location') ?? '', { redirect: 'manual' });
  }
  await control('consent', { auto: false });
};
