import type { IncomingMessage } from 'node:http';
import { LinkError, requestPublic } from './request-public.ts';

const MAX_REDIRECTS = 5;

/** Gives the body of a link to a picture or a video. */
export async function openLink(
  link: string,
  trustedOrigins: readonly string[],
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const answer = await openAnyLink(link, trustedOrigins, signal, 'image/*, video/*');
  if (!answer.headers['content-type']?.startsWith('text/html')) return answer;
  answer.destroy();
  throw new LinkError('opens a web page. Use the address of the picture or video itself');
}

/** Follows redirects. Every hop passes the guard. */
export async function openAnyLink(
  link: string,
  trustedOrigins: readonly string[],
  signal: AbortSignal,
  accept: string,
): Promise<IncomingMessage> {
  let next = link;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops += 1) {
    const answer = await requestPublic(next, trustedOrigins, { signal, headers: { accept } });
    const { statusCode = 0, headers } = answer;
    if (statusCode === 200) return answer;
    answer.destroy();
    if (statusCode < 300 || statusCode > 399 || !headers.location)
      throw new LinkError(`answered with status ${statusCode}`);
    next = new URL(headers.location, next).href;
  }
  throw new LinkError(`redirects more than ${MAX_REDIRECTS} times`);
}
