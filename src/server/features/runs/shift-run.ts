import { and, eq, isNotNull, notExists, sql } from 'drizzle-orm';
import { shiftDays, type Shift } from '../../../domain/facts/shift-days.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { daysLater } from '../posts/campaign-posts.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { wakeRuns } from './control.ts';
import { isUnsaved } from './filters.ts';
import { ideasWith, inRun, topicFinder, topicsOf } from './rows.ts';
import { currentFlags } from './store-draft.ts';
import { generatedPosts, ideas, runs, topics, type Run } from './tables.ts';

/** Moves a locked run's posts by whole days, except greetings. With `sale`, the dates in their texts move too. */
export async function shiftRun(
  services: Services,
  workspace: Workspace,
  run: Run,
  { days, sale }: { days: number; sale: Shift | undefined },
): Promise<void> {
  const { db } = services;
  const greeting = db
    .select()
    .from(ideas)
    .where(and(eq(ideas.id, generatedPosts.ideaId), isNotNull(ideas.occasion)));
  await db
    .update(generatedPosts)
    .set({
      suggestedAt: daysLater(generatedPosts.suggestedAt, days, workspace.timeZone),
      scheduledAt: daysLater(generatedPosts.scheduledAt, days, workspace.timeZone),
      problem: sql`case when ${generatedPosts.state} = 'failed' then ${generatedPosts.problem} end`,
    })
    .where(and(inRun(run.id), notExists(greeting)));
  if (sale) return shiftSale(services, run, sale);

  const find = await topicFinder(db, run.id);
  for (const idea of await ideasWith(db, and(inRun(run.id), isUnsaved)))
    for (const wording of idea.wordings)
      await db
        .update(generatedPosts)
        .set({ flags: currentFlags(wording, idea, find(idea.topicIds), workspace) })
        .where(eq(generatedPosts.id, wording.id));
}

/** The topics' dates change now. `followFacts` updates the written posts later, before they can be saved. */
async function shiftSale(services: Services, run: Run, sale: Shift): Promise<void> {
  const { db } = services;
  const { brief } = run;
  const moved = (text: string) => shiftDays(text, sale, brief.day, brief.day);
  for (const { id, facts } of await topicsOf(db, run)) {
    const { date, details, words, price } = facts;
    await db
      .update(topics)
      .set({
        facts: {
          ...facts,
          date: date && addDays(date, sale.days),
          price: moved(price),
          details: details.map(moved),
          words: moved(words),
        },
      })
      .where(eq(topics.id, id));
  }
  const written = await db
    .select({ id: ideas.id, stated: ideas.stated, shift: ideas.shift })
    .from(ideas)
    .where(and(eq(ideas.runId, run.id), isNotNull(ideas.stated)));
  for (const { id, stated, shift } of written) {
    const undated = Object.entries(stated ?? {}).filter(([key]) => !key.endsWith('.date'));
    await db
      .update(ideas)
      .set({
        stated: Object.fromEntries(undated),
        shift: shift ? { ...shift, days: shift.days + sale.days } : sale,
      })
      .where(eq(ideas.id, id));
  }
  await db
    .update(runs)
    .set({ brief: { ...brief, instruction: moved(brief.instruction) } })
    .where(eq(runs.id, run.id));
  await wakeRuns(services, eq(runs.id, run.id));
}
