import { QueryClientProvider } from '@tanstack/react-query';
import { cleanup, configure, fireEvent, render, screen } from '@testing-library/react';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router';
import { expect, inject, onTestFinished, vi } from 'vitest';
import { queryClient } from '../../../src/web/api/queries.ts';
import { signIn } from '../../../src/web/shared/session/sign-in.ts';
import { newUser } from '../../support/client.ts';

// A limit for a hang, not a target for speed.
configure({ asyncUtilTimeout: 15_000 });

const realFetch = fetch;
type Fault = (send: () => Promise<Response>) => Promise<Response>;
let faults: { call: RegExp; fault: Fault }[] = [];

/** The request never leaves the phone. */
export const noSignal: Fault = () => Promise.reject(new TypeError('Failed to fetch'));
/** The server takes the request, and the signal drops before its answer. */
export const lostAnswer: Fault = (send) => send().then(() => noSignal(send));
/** The server takes the request, and a proxy gives up waiting for it. */
export const proxyTimeout: Fault = (send) => send().then(() => new Response('', { status: 504 }));
export const refusal =
  (status: number, message: string): Fault =>
  async () =>
    Response.json({ code: 'refused', message }, { status });

/** Strikes the web app's calls that match, such as /POST \/api\/save-post/, until the returned function is called. */
export function breakCalls(call: RegExp, fault: Fault): () => void {
  const broken = { call, fault };
  faults.push(broken);
  return () => void (faults = faults.filter((other) => other !== broken));
}

/** Logs a new user in, with these platforms connected. The browser is emptied when the test ends. */
export async function logIn(...platforms: string[]) {
  const origin = inject('origin');
  const user = await newUser(origin);
  for (const platform of platforms) await user.connect(platform);

  // Only the web app asks for paths, so the test's own client meets no fault.
  vi.stubGlobal('fetch', (address: string | URL, init?: RequestInit) => {
    const send = () => realFetch(new URL(address, origin), init);
    const broken = faults.find(({ call }) => call.test(`${init?.method} ${String(address)}`));
    return broken && String(address).startsWith('/') ? broken.fault(send) : send();
  });
  const consoleError = vi.spyOn(console, 'error');
  onTestFinished(() => {
    cleanup();
    queryClient.clear();
    localStorage.clear();
    sessionStorage.clear();
    faults = [];
    vi.useRealTimers();
    const errors = [...consoleError.mock.calls];
    consoleError.mockRestore();
    expect(errors, 'errors in the console').toEqual([]);
  });
  await signIn(user.token);
  return { ...user, id: (await user.whoAmI()).userId };
}

export function show(screenContent: ReactNode, address = '/') {
  return render(
    <QueryClientProvider client={queryClient}>
      <MemoryRouter initialEntries={[address]}>{screenContent}</MemoryRouter>
    </QueryClientProvider>,
  );
}

/** Drops all that the page holds in memory, and keeps what the browser stores. */
export function closePage(): void {
  cleanup();
  queryClient.clear();
}

export const press = async (name: string | RegExp) =>
  fireEvent.click(await screen.findByRole('button', { name }));

export const fill = async (label: string | RegExp, value: string) =>
  fireEvent.change(await screen.findByLabelText(label), { target: { value } });

export const valueOf = async (label: string | RegExp) =>
  (await screen.findByLabelText<HTMLInputElement>(label)).value;
