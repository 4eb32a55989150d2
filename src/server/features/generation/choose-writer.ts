import { eq, sql } from 'drizzle-orm';
import type { WriterLabel } from '../../../contract/generation.ts';
import type { Usage } from '../../integrations/ai/prompt.ts';
import { ModelRefused, type TextModel } from '../../integrations/ai/text-model.ts';
import { recordAiText } from '../billing/spend.ts';
import type { Services } from '../services.ts';
import { runs, type Run } from './tables.ts';

export function writerLabel(model: Pick<TextModel, 'name'> | undefined): WriterLabel {
  return model ? { kind: 'ai', model: model.name } : { kind: 'templates' };
}

/** The model as one piece of work sees it. Its `name` is that of whichever provider last answered. */
export interface RunModel extends TextModel {
  hasRefused: boolean;
}

/** The run's model, whose every call is recorded against the run and its owner; none for the templates. */
export function modelFor(services: Services, run: Run, signal?: AbortSignal): RunModel | undefined {
  const { textModel } = services;
  if (!textModel || run.useTemplates) return undefined;

  async function onUsage(usage: Usage): Promise<void> {
    model.name = usage.model;
    await recordAiText(services, run.workspaceId, usage);
    await services.db
      .update(runs)
      .set({
        inputUsed: sql`${runs.inputUsed} + ${usage.inputTokens}`,
        outputUsed: sql`${runs.outputUsed} + ${usage.outputTokens}`,
      })
      .where(eq(runs.id, run.id));
  }

  const model: RunModel = {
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
