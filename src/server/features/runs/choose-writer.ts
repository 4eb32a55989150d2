import { eq, sql } from 'drizzle-orm';
import type { WriterLabel } from '../../../contract/generation.ts';
import type { Usage } from '../../integrations/ai/prompt.ts';
import { ModelRefused, type TextModel } from '../../integrations/ai/text-model.ts';
import { textModelOf } from '../ai/text-model.ts';
import { recordAiText } from '../billing/spend.ts';
import type { Services } from '../services.ts';
import { runs, type Run } from './tables.ts';

export function writerLabel(model: Pick<TextModel, 'name'> | undefined): WriterLabel {
  return model ? { kind: 'ai', model: model.name } : { kind: 'templates' };
}

/** The model as one piece of work sees it. Its `name` is that of whichever provider last answered. */
export interface MeteredModel extends Pick<TextModel, 'name' | 'complete'> {
  hasRefused: boolean;
}

/** The model, with every call recorded against the workspace's owner, and the run if it has one. None for the templates. */
export async function modelFor(
  services: Services,
  {
    workspaceId,
    id: runId,
    useTemplates,
  }: Pick<Run, 'workspaceId'> & Partial<Pick<Run, 'id' | 'useTemplates'>>,
  signal?: AbortSignal,
): Promise<MeteredModel | undefined> {
  const textModel = await textModelOf(services);
  if (!textModel || useTemplates) return undefined;

  async function onUsage(usage: Usage): Promise<void> {
    model.name = usage.model;
    await recordAiText(services, workspaceId, usage);
    if (!runId) return;
    await services.db
      .update(runs)
      .set({
        inputUsed: sql`${runs.inputUsed} + ${usage.inputTokens}`,
        outputUsed: sql`${runs.outputUsed} + ${usage.outputTokens}`,
      })
      .where(eq(runs.id, runId));
  }

  const model: MeteredModel = {
    name: textModel.name,
    hasRefused: false,
    complete: (prompt) =>
      textModel.complete({ ...prompt, signal, onUsage }).catch((error: unknown) => {
        model.hasRefused = error instanceof ModelRefused;
        throw error;
      }),
  };
  return model;
}
