import { groupBy } from '../../../domain/group-by.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import type { Services } from '../services.ts';
import { beginAttempts, type Attempt } from './attempt.ts';
import { runAttempt } from './deliver.ts';
import { BEFORE_ALL_WORKSPACES, dueInTurn, oldestDue, type Due } from './due.ts';
import { hasRoomFor, waitForRoom } from './upload-room.ts';

/** The share of a network's slots that only workspaces with nothing in flight there may take. */
const RESERVED_SHARE = 0.25;

/**
 * Starts due deliveries fairly. Each network has slots of its own, so a slow one delays no other.
 * Within a network, workspaces take turns, and a busy one never fills the last slots.
 */
export function createDispatcher(services: Services) {
  const slots = services.config.PUBLISH_CONCURRENCY;
  const reserved = Math.ceil(slots * RESERVED_SHARE);
  const running = new Map<Attempt, Promise<void>>();
  const cursors = new Map<Outlet, string>();

  /** Starts what fits, without waiting for it. Says whether anything was due. */
  async function round(): Promise<boolean> {
    const oldest = await oldestDue(services, reserved + 1);
    const chosen: string[] = [];
    for (const [network, head] of groupBy(oldest, (due) => due.network)) {
      const busy = [...running.keys()]
        .map(({ delivery }) => delivery)
        .filter((one) => one.network === network);
      const free = slots - busy.length;
      if (free <= 0) continue;
      const candidates = head.length > reserved ? await nextInTurn(network, free) : head;
      chosen.push(...share(candidates, new Set(busy.map(({ workspaceId }) => workspaceId)), free));
    }
    if (chosen.length > 0) for (const attempt of await beginAttempts(services, chosen)) start(attempt);
    return oldest.length > 0;
  }

  async function nextInTurn(network: Outlet, limit: number): Promise<Due[]> {
    const cursor = cursors.get(network) ?? BEFORE_ALL_WORKSPACES;
    const due = await dueInTurn(services, network, cursor, limit);
    const last = due.at(-1);
    // Fewer workspaces than were asked for means that the walk has reached its end.
    const hasMore = new Set(due.map(({ workspaceId }) => workspaceId)).size === limit;
    cursors.set(network, last && hasMore ? last.workspaceId : BEFORE_ALL_WORKSPACES);
    return last || cursor === BEFORE_ALL_WORKSPACES ? due : nextInTurn(network, limit);
  }

  // One from each workspace in turn, beginning with those that have nothing in flight.
  function share(candidates: Due[], busy: Set<string>, free: number): string[] {
    const ranked = [...groupBy(candidates, ({ workspaceId }) => workspaceId)]
      .flatMap(([workspaceId, own]) =>
        own.map(({ id }, index) => ({ id, rank: index + Number(busy.has(workspaceId)) })),
      )
      .toSorted((a, b) => a.rank - b.rank);
    return ranked
      .filter(({ rank }, taken) => taken < (rank === 0 ? free : free - reserved))
      .map(({ id }) => id);
  }

  function start(attempt: Attempt): void {
    const run = (hasRoomFor(attempt, [...running.keys()]) ? runAttempt(attempt) : waitForRoom(attempt))
      .catch((error: unknown) =>
        services.log.error(
          { err: error, delivery: attempt.delivery.id },
          'A delivery was interrupted; it resumes when its lease ends',
        ),
      )
      .finally(() => running.delete(attempt));
    running.set(attempt, run);
  }

  return { round, inFlight: () => running.size, idle: () => Promise.all(running.values()) };
}
