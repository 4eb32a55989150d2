import { vi } from 'vitest';

const realFetch = fetch;

/** Records the clients' calls to the sandbox. `meddle` may answer one in the sandbox's place. */
export function watchCalls(meddle: (call: any, pass: () => Promise<Response>) => any = () => undefined) {
  const calls = [];
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (url: any, init: any = {}) => {
    const path = /\/sandbox\/(?:tiktok|google)\/\w+([^?]*)/.exec(url)?.[1];
    if (!path) return realFetch(url, init);
    const call = {
      name: `${init.method ?? 'GET'} ${path}`,
      url: String(url),
      headers: init.headers,
      range: init.headers?.['content-range'],
      json: typeof init.body === 'string' ? JSON.parse(init.body) : undefined,
    };
    calls.push(call);
    const pass = () => realFetch(url, init);
    return (await meddle(call, pass)) ?? pass();
  });
  return {
    named: (name: string) => calls.filter((call) => call.name === name),
    chunks: () => calls.filter(({ range }) => /^bytes \d/.test(range)),
  };
}
