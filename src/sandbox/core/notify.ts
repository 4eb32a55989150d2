import { webUrl } from './request.ts';
import { SECOND } from './time.ts';
import type { World } from './world.ts';

/** Posts a callback or a webhook, if its URL is permitted. Gives the answer's status, or null. */
export async function notify(
  world: World,
  address: string,
  body: string,
  headers: Record<string, string> = {},
) {
  const url = webUrl(address);
  if (!url || !world.mayFetch(url)) return null;
  try {
    const response = await fetch(url, {
      method: 'POST',
      redirect: 'manual',
      headers: { 'content-type': 'application/json', ...headers },
      body,
      signal: AbortSignal.timeout(30 * SECOND),
    });
    await response.body?.cancel();
    return response.status;
  } catch {
    return null;
  }
}
