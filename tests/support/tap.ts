import { get } from 'node:http';

export const PHONE_BROWSER =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Mobile Safari/537.36';

/** Opens a link with only these headers, and does not follow it. */
export function tap(url: string, headers: object = { 'user-agent': PHONE_BROWSER }, options = {}) {
  return new Promise<{ status: number; headers: any }>((resolve, reject) => {
    get(url, { headers: { ...headers }, ...options }, (answer) => {
      answer.resume().on('end', () => resolve({ status: answer.statusCode, headers: answer.headers }));
    }).on('error', reject);
  });
}

/** The paths of a shop page's order links, the one that names no product first. */
export const orderPathsIn = (html: string) => html.match(/\/go\/\w+/g) ?? [];
