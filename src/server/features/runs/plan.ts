import type { GenerationRequest } from '../../../contract/generation.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import type { Occasion } from '../../../domain/occasions.ts';
import { planSlots } from '../../../domain/slots.ts';
import { after, HOUR } from '../../../domain/time.ts';
import { dateIn } from '../../../domain/wall-clock.ts';
import type { Phase } from '../../../domain/writing/idea.ts';
import { planIdeas } from '../../../domain/writing/plan-ideas.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Workspace } from '../../infra/http/handlers.ts';
import { bestHoursOf } from '../analytics/advice/history.ts';
import { resolveMedia } from '../media/media.ts';
import { readPostTime } from '../posts/post-time.ts';
import type { Services } from '../services.ts';
import { brandOf } from '../brand/brand.ts';
import { generatedPosts, type Run, type Slot } from './tables.ts';
import { readBrief } from '../writer/read-brief.ts';

// Keeps one statement under the database's limit on parameters.
const ROWS_AT_ONCE = 500;

/** One post to be written. */
export interface PlannedSlot {
  time: Date;
  network: Network;
  /** Accounts on that network. Default: its first connected one, at the time of saving. */
  channelIds?: string[];
  phase?: Phase;
  occasion?: Occasion;
}

/** What a request says to write, and with which pictures. */
export async function readOrder(
  db: Db,
  workspaceId: string,
  request: GenerationRequest,
): Promise<Pick<Run, 'commission' | 'pictures'>> {
  const { mediaOption, aiPictures } = request;
  const commission = readBrief(request, await brandOf(db, workspaceId));
  const files = await resolveMedia(db, workspaceId, mediaOption === 'manual' ? request.selectedMedia : []);
  return { commission, pictures: { mediaOption, aiPictures, selectedMedia: files.map(({ id }) => id) } };
}

/** A network's first `count` slots: from `first`, the picked time, or after the network's usual delay. */
export async function slotsOn(
  services: Services,
  workspace: Workspace,
  request: GenerationRequest,
  { network, count, first }: { network: Network; count: number; first?: Date },
): Promise<PlannedSlot[]> {
  const [{ clock }, { timeZone }] = [services, workspace];
  const bestHours = request.spacing === 'best' ? await bestHoursOf(services, workspace) : [];
  const start =
    first ??
    (request.startTime
      ? readPostTime(request.startTime, timeZone, clock())
      : after(clock(), RULES[network].defaultDelayHours * HOUR));
  return planSlots({ ...request, first: start, timeZone, bestHours }, count).map((time) => ({
    time,
    network,
  }));
}

/** Gives each slot its idea and stores it as planned. A network's first `taken` slots are stored already. */
export async function storePlan(
  db: Db,
  run: Run,
  { slots, timeZone, taken = 0 }: { slots: PlannedSlot[]; timeZone: string; taken?: number },
): Promise<Slot[]> {
  const inOrder = slots.toSorted((a, b) => a.time.getTime() - b.time.getTime());
  const rows = [...groupBy(inOrder, ({ network }) => network)].flatMap(([network, own]) => {
    const dated = own.map((slot) => ({ ...slot, date: dateIn(slot.time, timeZone) }));
    const ideas = planIdeas(run.commission, dated, network);
    return own.flatMap(({ time, channelIds = [] }, position) => {
      const idea = ideas[position];
      if (!idea || position < taken) return [];
      const owner = { workspaceId: run.workspaceId, runId: run.id, state: 'planned' as const };
      return [{ ...owner, network, position, idea, channelIds, suggestedAt: time, scheduledAt: time }];
    });
  });
  const stored: Slot[] = [];
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    stored.push(
      ...(await db
        .insert(generatedPosts)
        .values(rows.slice(from, from + ROWS_AT_ONCE))
        .returning()),
    );
  }
  return stored;
}
