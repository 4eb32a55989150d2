import type { IncomingMessage } from 'node:http';
import { LinkError, requestPublic } from './request-public.ts';

const MAX_REDIRECTS = 5;

/** Gives the body of a link to a picture or a video. Every hop passes the guard. */
export async function openLink(
  link: string,
  trustedOrigins: readonly string[],
  signal: AbortSignal,
): Promise<IncomingMessage> {
  let next = link;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops += 1) {
    const answer = await requestPublic(next, trustedOrigins, {
      signal,
      headers: { accept: 'image/*, video/*' },
    });
    const { statusCode = 0, headers } = answer;
    if (statusCode === 200 && !headers['content-type']?.startsWith('text/html')) return answer;
    answer.destroy();
    if (statusCode === 200)
      throw new LinkError('opens a web page. Use the address of the picture or video itself');
    if (statusCode < 300 || statusCode > 399 || !headers.location)
      throw new LinkError(`answered with status ${statusCode}`);
    next = new URL(headers.location, next).href;
  }
  throw new LinkError(`redirects more than ${MAX_REDIRECTS} times`);
}
