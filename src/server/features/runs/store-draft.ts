import { and, eq } from 'drizzle-orm';
import { readStatedDays } from '../../../domain/facts/stated-days.ts';
import { NO_FACTS } from '../../../domain/facts/stated.ts';
import { untruthsOf } from '../../../domain/facts/untruths.ts';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import { longDate } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Flag } from '../../../domain/writing/idea.ts';
import type { Db } from '../../infra/db/database.ts';
import { filesAmong } from '../media/load-files.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import type { Draft } from '../writer/writer.ts';
import { inRun, onNetwork, type WordedIdea } from './rows.ts';
import type { RunContext } from './run-context.ts';
import { generatedPosts, type IdeaRow, type TopicRow, type Wording } from './tables.ts';

export function picturesOf(
  context: RunContext,
  idea: WordedIdea,
  topics: TopicRow[],
  draft: Pick<Draft, 'idea' | 'poster'>,
) {
  return context.choosePictures({
    topics,
    networks: idea.wordings.map(({ network }) => network),
    angle: draft.idea.angle,
    poster: draft.poster,
    position: idea.position,
    turn: idea.turn,
    isBare: idea.phase === 'tease' || idea.occasion !== null,
  });
}

/** Whether it lacks a video or a choice that its network requires. */
export async function isIncomplete(
  db: Db,
  { workspaceId, network, text, options, mediaIds }: Wording,
): Promise<boolean> {
  const media = await filesAmong(db, workspaceId, mediaIds);
  return missingFrom(network, { text, media, options }).length > 0;
}

export async function storeWording(db: Db, wording: Wording, changes: Partial<Wording>): Promise<void> {
  const incomplete = await isIncomplete(db, { ...wording, ...changes });
  await db
    .update(generatedPosts)
    .set({ ...changes, incomplete, problem: null })
    .where(eq(generatedPosts.id, wording.id));
}

export const freshlyWritten = ({ scheduledAt }: Wording, text: string, { timeZone }: Workspace) => ({
  text,
  writtenFor: dateIn(scheduledAt, timeZone),
  agreedText: null,
});

/**
 * Recomputes a wording's flags, adding one if its topic or a day that it names will be over by its time. The
 * end of a product's sale does not count.
 */
export function currentFlags(
  { text, flags, scheduledAt, writtenFor }: Wording,
  { occasion }: IdeaRow,
  topics: TopicRow[],
  { timeZone }: Workspace,
): Flag[] {
  const day = dateIn(scheduledAt, timeZone);
  const [over] = topics.flatMap(({ facts: { kind, name, price, date } }) => {
    const outlives = kind === 'offer' && name !== '' && !(price && text.includes(price));
    return date && date < day && !outlives && !occasion ? date : [];
  });
  const ofWords = flags.filter((flag) => flag.text !== '' && text.includes(flag.text));
  const days = readStatedDays(text, writtenFor ?? day, writtenFor ?? day);
  const [untrue] = untruthsOf({ products: [], offers: [], contacts: {}, days, accepted: [] }, NO_FACTS, day);
  const message = over
    ? `This is about ${longDate(over)}, which will be over by the time it goes out.`
    : untrue?.reason;
  return message ? [...ofWords, { text: '', message }] : ofWords;
}

/** Two calls that write one run at once cannot see each other's posts until they are stored. */
export async function isInRun(db: Db, runId: string, { wordings }: Draft): Promise<boolean> {
  for (const { network, text } of wordings) {
    const same = and(inRun(runId, 'written'), onNetwork(network), eq(generatedPosts.text, text));
    if ((await db.$count(generatedPosts, same)) > 0) return true;
  }
  return false;
}
