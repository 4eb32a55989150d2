import { and, eq } from 'drizzle-orm';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import { longDate } from '../../../domain/dates.ts';
import type { Flag, Slot } from '../../../domain/writing/idea.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Draft } from '../writer/writer.ts';
import type { Desk } from './desk.ts';
import { loadFiles, type WordedIdea } from './rows.ts';
import { generatedPosts, type TopicRow, type Wording } from './tables.ts';

export function picturesOf(
  desk: Desk,
  idea: WordedIdea,
  topics: TopicRow[],
  draft: Pick<Draft, 'idea' | 'poster'>,
) {
  return desk.choosePictures({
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
  const media = (await loadFiles(db, workspaceId, mediaIds))(mediaIds);
  return missingFrom(network, { text, media, options }).length > 0;
}

export async function storeWording(db: Db, wording: Wording, changes: Partial<Wording>): Promise<void> {
  const incomplete = await isIncomplete(db, { ...wording, ...changes });
  await db
    .update(generatedPosts)
    .set({ ...changes, incomplete, problem: null })
    .where(eq(generatedPosts.id, wording.id));
}

/** An offer simply loses its sale price. Anything else that is over by its post's day needs a person's eye. */
export function flagsFor({ topics, day, occasion }: Slot): Flag[] {
  const over = occasion
    ? []
    : topics.filter(({ kind, name, date }) => date && date < day && (kind !== 'offer' || !name));
  return over.slice(0, 1).map(({ date }) => ({
    text: '',
    message: `This is about ${longDate(date ?? day)}, which will be over by the time it goes out.`,
  }));
}

/** Two calls that write one run at once cannot see each other's posts until they are stored. */
export async function isInRun(db: Db, runId: string, { wordings }: Draft): Promise<boolean> {
  for (const { network, text } of wordings) {
    const same = and(
      eq(generatedPosts.runId, runId),
      eq(generatedPosts.state, 'written'),
      eq(generatedPosts.network, network),
      eq(generatedPosts.text, text),
    );
    if ((await db.$count(generatedPosts, same)) > 0) return true;
  }
  return false;
}
