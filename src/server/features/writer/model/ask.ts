import { z } from 'zod';
import { storable } from '../../../infra/http/storable-text.ts';
import type { Prompt } from '../../../integrations/ai/prompt.ts';
import type { TextModel } from '../../../integrations/ai/text-model.ts';
import { parseJson } from '../../../integrations/networks/call-network.ts';
import type { Media } from '../../media/media.ts';

export interface Model extends Pick<TextModel, 'complete'> {
  /** It runs on the operator's own machine: slow, and not to be trusted with much at once. */
  isSmall: boolean;
  /** The files as images for the prompt. Empty if the model cannot see images. */
  look: (files: Media[]) => Promise<Buffer[]>;
}

interface Question extends Omit<Prompt, 'schema'> {
  name: string;
  shape: z.ZodObject;
}

/** Some providers ignore a schema, so the caller reads `json` leniently, and `text` is there for when it is none. */
export async function ask(
  model: Pick<Model, 'complete'>,
  { name, shape, ...prompt }: Question,
): Promise<{ json: unknown; text: string }> {
  const { $schema: _, ...schema } = z.toJSONSchema(shape);
  const answer = await model.complete({ ...prompt, schema: { name, schema } });
  const text = answer.whole ? storable(answer.text) : '';
  return { text, json: parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) };
}

/** A text field of an answer that tolerates a value of the wrong type. */
export const looseText = z
  .string()
  .transform((text) => storable(text).trim())
  .catch('');

export const looseList = <Item extends z.ZodType>(key: string, item: Item, json: unknown): z.output<Item>[] =>
  z.object({ [key]: z.array(item) }).safeParse(json).data?.[key] ?? [];
