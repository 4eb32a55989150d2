import type { WriterLabel } from '../../../contract/generation.ts';
import type { Brief } from '../../../domain/planning/brief.ts';
import { looksSwahili } from '../../../domain/writing/swahili.ts';
import { PRESETS } from '../../integrations/ai/presets.ts';
import { DEFAULT_MAX_TOKENS, type Prompt, type Usage } from '../../integrations/ai/prompt.ts';
import { ModelDown, type TextModel } from '../../integrations/ai/text-model.ts';
import { textModelOf } from '../ai/text-model.ts';
import { aiRefusal } from '../billing/budget.ts';
import { aiPrices, recordAiText } from '../billing/spend.ts';
import type { Services } from '../services.ts';
import { modelWriter } from './model/index.ts';
import { photosForModel } from './photos-for-model.ts';
import { templateWriter } from './templates/index.ts';
import type { Writer } from './writer.ts';

// A hosted model writes five ideas as quickly as one. With a local model, batching would only delay the first
// post.
const HOSTED_IDEAS_PER_CALL = 5;
const HOSTED_CALLS_AT_ONCE = 3;
const LETTERS_A_TOKEN = 4;

export function writerLabel(model: string | null | undefined): WriterLabel {
  return model ? { kind: 'ai', model } : { kind: 'templates' };
}

/** The writer for one piece of work, and how much to hand it at a time. */
export interface ChosenWriter extends Writer {
  /** Whichever provider's model last answered. Null for the templates. */
  model: string | null;
  ideasPerCall: number;
  callsAtOnce: number;
}

/** The workspace has reached the operator's spending cap. This stops work in the same way as an outage. */
export class BudgetSpent extends ModelDown {}

interface Work {
  workspaceId: string;
  brief: Pick<Brief, 'instruction' | 'language'>;
  useTemplates?: boolean;
  signal?: AbortSignal | undefined;
  onUsage?: (usage: Usage) => Promise<unknown>;
}

/** The model, unless there is none or it does not know the language. */
export async function chooseWriter(services: Services, work: Work): Promise<ChosenWriter> {
  const model = work.useTemplates ? undefined : await textModelOf(services);
  if (!model || !knowsLanguage(model, work.brief))
    return { ...templateWriter, model: null, ideasPerCall: 1, callsAtOnce: 1 };

  const metered = meter(services, model, {
    ...work,
    async onUsage(usage) {
      chosen.model = usage.model;
      await work.onUsage?.(usage);
    },
  });
  const isSmall = PRESETS[model.provider].isSelfHosted;
  const chosen: ChosenWriter = {
    ...modelWriter({
      ...metered,
      isSmall,
      look: async (files) => (model.sees ? photosForModel(services.storage, files) : []),
    }),
    model: model.name,
    ideasPerCall: isSmall ? 1 : HOSTED_IDEAS_PER_CALL,
    callsAtOnce: Math.min(model.concurrency, HOSTED_CALLS_AT_ONCE),
  };
  return chosen;
}

/** Wraps the model so that each call is checked against the spending cap and recorded for the workspace's owner. */
export function meter(
  services: Services,
  model: TextModel,
  work: Omit<Work, 'brief'>,
): Pick<TextModel, 'complete'> {
  const { workspaceId, signal } = work;
  const { input, output } = aiPrices(services.config, model.provider);
  const hasFallback = services.config.AI_FALLBACK_PROVIDER ?? services.config.AI_FALLBACK_BASE_URL;
  const isFree = PRESETS[model.provider].isSelfHosted && input + output === 0 && !hasFallback;
  return {
    async complete(prompt) {
      const refusal = await aiRefusal(services, workspaceId);
      if (refusal && !(isFree && refusal.code === 'email_unconfirmed'))
        throw new BudgetSpent(refusal.message);
      async function onUsage(usage: Usage): Promise<void> {
        await recordAiText(services, workspaceId, withTokens(usage, prompt));
        await work.onUsage?.(usage);
      }
      return model.complete({ ...prompt, signal, onUsage });
    },
  };
}

/** A provider that reports no tokens would never reach a cap, so it is counted as if it wrote all that it might. */
function withTokens(usage: Usage, { system, user, maxTokens = DEFAULT_MAX_TOKENS }: Prompt): Usage {
  if (usage.inputTokens + usage.outputTokens > 0) return usage;
  return { ...usage, inputTokens: (system.length + user.length) / LETTERS_A_TOKEN, outputTokens: maxTokens };
}

function knowsLanguage({ languages }: TextModel, { language, instruction }: Work['brief']): boolean {
  return languages.includes(language) && (languages.includes('sw') || !looksSwahili(instruction));
}

export const whyDown = (error: ModelDown) =>
  error instanceof BudgetSpent ? error.message : `The AI model ${error.message}.`;
