import { and, eq, type SQL } from 'drizzle-orm';
import { findDays } from '../../../domain/facts/days.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { ideasWith, inRun } from './rows.ts';
import type { RunContext } from './run-context.ts';
import { generatedPosts, ideas } from './tables.ts';

/**
 * For wordings that could not be written: fills them with repeats of earlier posts if that is allowed, and
 * otherwise fails them.
 */
export async function fillWithRepeats(
  { services, run, workspace, commit }: RunContext,
  rest: SQL | undefined,
  reason: string,
) {
  const written = run.allowRepeats
    ? await ideasWith(services.db, and(inRun(run.id, 'written'), eq(generatedPosts.repeat, false)))
    : [];
  // A greeting cannot be repeated on another day, nor can a post that names a day which has passed.
  const originals = written
    .filter(({ occasion }) => !occasion)
    .map((idea) => {
      const [{ text, scheduledAt }] = idea.wordings;
      const [end] = findDays(text, dateIn(scheduledAt, workspace.timeZone))
        .map(({ date }) => date)
        .toSorted();
      return { ...idea, end };
    });

  for (const idea of originals.length > 0 ? await ideasWith(services.db, rest) : []) {
    const day = dateIn(idea.wordings[0].scheduledAt, workspace.timeZone);
    const fitting = originals.filter(({ end }) => !end || day <= end);
    const original = fitting[idea.position % fitting.length];
    if (!original) continue;
    await commit(async ({ db }) => {
      const { topicIds, plan, poster, stated } = original;
      await db.update(ideas).set({ topicIds, plan, poster, stated }).where(eq(ideas.id, idea.id));
      for (const { id, network } of idea.wordings) {
        const same = original.wordings.find((wording) => wording.network === network);
        if (!same || !RULES[network].allowsRepeats) continue;
        const { text, writtenFor, flags, model, edited, mediaIds, options, incomplete } = same;
        const copy = { text, writtenFor, flags, model, edited, mediaIds, options, incomplete };
        await db
          .update(generatedPosts)
          .set({ ...copy, state: 'written', repeat: true })
          .where(eq(generatedPosts.id, id));
      }
    });
  }
  const unfilled = and(rest, eq(generatedPosts.state, 'waiting'));
  await commit(async ({ db }) =>
    db.update(generatedPosts).set({ state: 'failed', problem: reason }).where(unfilled),
  );
}
