import { and, eq, sql } from 'drizzle-orm';
import type { Language } from '../../../domain/brand/brand.ts';
import type { RunStop } from '../../../domain/planning/runs.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Outline, WriterInput } from '../../../domain/writing/idea.ts';
import { ModelDown, ModelRefused } from '../../integrations/ai/text-model.ts';
import { brandOf } from '../brand/brand.ts';
import { inTransaction, type Services } from '../services.ts';
import { getWorkspace, type Workspace } from '../workspaces/workspaces.ts';
import { BudgetSpent, chooseWriter, whyDown, type ChosenWriter } from '../writer/choose-writer.ts';
import { recall } from '../writer/recall.ts';
import type { Memory } from '../writer/writer.ts';
import { pictureChooser, type ChoosePictures } from './choose-pictures.ts';
import { inRun, touchRun, type WordedIdea } from './rows.ts';
import { generatedPosts, runs, type Run, type TopicRow } from './tables.ts';

/** Everything that writing a run needs. The brand is today's, not that of the run's start. */
export interface RunContext {
  services: Services;
  run: Run;
  workspace: Workspace;
  input: WriterInput;
  writer: ChosenWriter;
  choosePictures: ChoosePictures;
  /** Loaded on first use. The writer then adds to it. */
  memory?: Memory;
  signal?: AbortSignal | undefined;
  /** Runs the work in a transaction that has locked the run. Throws if the run was cancelled or taken over. */
  commit: <Result>(work: (services: Services) => Promise<Result>) => Promise<Result>;
}

/** `more` is false once nothing waits, or the run must stop. */
export interface Progress {
  more: boolean;
  stop?: RunStop | undefined;
}

export async function loadRunContext(
  services: Services,
  run: Run,
  {
    language = run.brief.language,
    ...job
  }: Partial<Pick<RunContext, 'signal' | 'commit'>> & { language?: Language } = {},
): Promise<RunContext> {
  const { db } = services;
  const workspace = await getWorkspace(db, run.workspaceId);
  const brand = await brandOf(db, run.workspaceId);
  const writer = await chooseWriter(services, {
    ...run,
    brief: { ...run.brief, language },
    signal: job.signal,
    onUsage: ({ inputTokens, outputTokens }) =>
      db
        .update(runs)
        .set({
          inputUsed: sql`${runs.inputUsed} + ${inputTokens}`,
          outputUsed: sql`${runs.outputUsed} + ${outputTokens}`,
        })
        .where(eq(runs.id, run.id)),
  });
  return {
    services,
    run,
    workspace,
    writer,
    input: { brief: run.brief, brand },
    choosePictures: pictureChooser(services, workspace, run.pictures, brand),
    commit: (work) =>
      inTransaction(services, async (within) => {
        await touchRun(within, run.workspaceId, run.id);
        return work(within);
      }),
    ...job,
  };
}

/** Loads the texts that new posts must not repeat. Dropped wordings are included, so that none comes back. */
export async function recallRun({ services, run }: RunContext, exceptIdea?: string): Promise<Memory> {
  const { db } = services;
  const { ideaId, network, text, repeat, suggestedAt } = generatedPosts;
  const said = await db
    .select({ ideaId, network, text })
    .from(generatedPosts)
    .where(and(inRun(run.id, 'written', 'dropped'), eq(repeat, false)))
    .orderBy(suggestedAt);
  const used = await db.selectDistinct({ network }).from(generatedPosts).where(inRun(run.id));
  const networks = used.map((row) => row.network);
  const others = said.filter((row) => row.ideaId !== exceptIdea);
  return recall(services, run.workspaceId, networks, others);
}

export function outlineOf(
  { workspace }: RunContext,
  idea: WordedIdea,
  [first, ...rest]: TopicRow[],
): Outline {
  if (!first) throw new Error('An idea has no topic.');
  const told = ({ facts, productSeen }: TopicRow) =>
    facts.date && productSeen?.price ? { ...facts, listPrice: productSeen.price } : facts;
  return {
    topics: [told(first), ...rest.map(told)],
    day: dateIn(idea.wordings[0].scheduledAt, workspace.timeZone),
    turn: idea.turn,
    phase: idea.phase ?? undefined,
    occasion: idea.occasion ?? undefined,
  };
}

/** Turns a model's failure into the reason for stopping the run. Any other error is rethrown. */
export function stopFor(error: unknown): RunStop {
  if (!(error instanceof ModelDown)) throw error;
  const kind =
    error instanceof BudgetSpent ? 'budget' : error instanceof ModelRefused ? 'unusable' : 'model_down';
  return { kind, reason: whyDown(error) };
}
