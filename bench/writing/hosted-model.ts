// A month of posts from a stand-in for a hosted model, which answers every call after three seconds.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/domain/time/durations.ts';
import { playWriter } from '../../tests/support/play-writer.ts';
import type { Report } from '../support/figure.ts';
import { withSite } from '../support/site.ts';
import { followRun } from './follow-run.ts';

export async function run(report: Report) {
  let calls = 0;
  const characters = { sent: 0, answered: 0 };
  const model = createServer((request, response) => {
    calls += 1;
    void Promise.all([json(request), sleep(3 * SECOND)]).then(([body]) => {
      const content = playWriter(body);
      characters.sent += JSON.stringify(body).length;
      characters.answered += content.length;
      const choices = [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }];
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices }));
    });
  });
  await once(model.listen(0, '127.0.0.1'), 'listening');
  const settings = { AI_BASE_URL: `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1` };
  try {
    await withSite('embedded', async (site) => {
      await site.start(['serve'], { settings });
      const { last } = await followRun(
        await site.newUser(),
        { instruction: 'Baringo honey 850', plan: 'month' },
        16,
      );
      report({ name: '16 ideas on three networks, with their posters', value: last, unit: 's', atMost: 20 });
      report({ name: 'Calls to the model', value: calls, unit: '', atMost: 10 });
      for (const [way, value] of Object.entries(characters))
        report({ name: `Characters ${way}`, value, unit: '' });
    });
  } finally {
    model.close();
  }
}
