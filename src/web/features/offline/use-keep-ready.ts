import { useEffect } from 'react';
import type { RouteKey } from '../../../contract/index.ts';
import { MINUTE, SECOND } from '../../../domain/time/durations.ts';
import { api, type Input } from '../../api/client.ts';
import { copyOf, isRecent, KEPT_CALLS } from '../../api/kept-answers.ts';
import { queryClient } from '../../api/queries.ts';
import { storedToken } from '../../api/token.ts';
import { pageQuery } from '../../shared/posts/page-query.ts';

/** Waits, so that the page on screen gets the connection first. */
const AFTER_OPENING = 3 * SECOND;
const AFTER_A_CHANGE = 20 * SECOND;
const FRESH_FOR = 15 * MINUTE;

/** Keeps the shell, the coming posts and the drafts on this device, whichever page is open. */
export function useKeepReady(workspaceId: string | undefined): void {
  useEffect(() => {
    if (!workspaceId || !('serviceWorker' in navigator)) return undefined;
    const once = (wait: number, work: () => Promise<unknown>) =>
      setTimeout(() => void navigator.serviceWorker.ready.then(work).catch(() => {}), wait);

    const opening = once(AFTER_OPENING, () => Promise.all([keepShell(), keepBasics(), keepPosts(FRESH_FOR)]));
    let changing: ReturnType<typeof once> | undefined;
    const stop = queryClient.getMutationCache().subscribe(({ type, mutation }) => {
      if (type !== 'updated' || mutation.state.status !== 'success') return;
      clearTimeout(changing);
      changing = once(AFTER_A_CHANGE, () => keepPosts(AFTER_A_CHANGE));
    });
    return () => {
      stop();
      clearTimeout(opening);
      clearTimeout(changing);
    };
  }, [workspaceId]);
}

async function keepShell(): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker takes none
  if (storedToken()) active?.postMessage(location.pathname);
}

const keepBasics = () => Promise.all(KEPT_CALLS.map((key) => keep(key, {}, FRESH_FOR)));

const keepPosts = (freshFor: number) =>
  Promise.all(
    [{}, { show: 'drafts' } as const].map((filter) =>
      keep('GET /api/posts/scheduled', { query: pageQuery(filter, 1) }, freshFor),
    ),
  );

async function keep<Key extends RouteKey>(key: Key, input: Input<Key>, freshFor: number): Promise<void> {
  const copy = copyOf(key, input as object);
  if (copy && !isRecent(await copy.read(), freshFor)) copy.write?.(await api(key, input));
}
