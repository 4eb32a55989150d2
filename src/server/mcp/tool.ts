import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Received, RouteKey, Sent } from '../../contract/index.ts';
import type { Scope } from '../../domain/team/scopes.ts';
import type { KeyActor } from '../features/access/actor.ts';
import type { Services } from '../features/services.ts';

export interface ToolContext {
  services: Services;
  actor: KeyActor;
  /** Calls a route of the contract as the actor, with every check that the API makes. */
  call: <Key extends RouteKey>(
    key: Key,
    input?: { params?: { id: string }; query?: Sent<Key, 'query'>; body?: Sent<Key, 'body'> },
  ) => Promise<Received<Key, 'output'>>;
  /** A time on the workspace's clocks, like 2027-01-05T13:00. */
  local: (time: string | Date) => string;
  /** The address of a page of the web app, in this workspace. */
  link: (path: string) => string;
  /** Shows the model a WebP picture beside the answer. */
  show: (caption: string, base64: string) => void;
  /** On a write, an idempotency key for a route that takes one. */
  fingerprint: string;
}

interface Definition<Input extends z.ZodRawShape, Output extends z.ZodRawShape> {
  name: string;
  title: string;
  description: string;
  scope: Scope;
  input: Input;
  output: Output;
  run: (input: z.output<z.ZodObject<Input>>, context: ToolContext) => Promise<z.input<z.ZodObject<Output>>>;
}

export type Tool = Omit<Definition<z.ZodRawShape, z.ZodRawShape>, 'input' | 'output'> & {
  input: ReturnType<typeof strictInput>;
  output: z.ZodObject;
  annotations: Required<Omit<ToolAnnotations, 'title'>>;
};

const idempotencyKey = z
  .string()
  .min(1)
  .max(100)
  .describe('Make up a new one for each change. After a lost answer, repeat the call with the same one.');

/** A misspelt field is refused, since ignoring it could send a post at the wrong time. Null counts as left out. */
function strictInput(fields: z.ZodRawShape) {
  const known = `The fields are: ${Object.keys(fields).join(', ') || 'none'}`;
  const withoutNulls = (given: unknown) =>
    Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value !== null));
  return z.preprocess(
    withoutNulls,
    z.strictObject(fields, {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `There is no field ${issue.keys.join(', ')}. ${known}`
          : undefined,
    }),
  );
}

export function readingTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>(
  { input, output, run, ...rest }: Definition<Input, Output>,
  { openWorld = false } = {},
): Tool {
  return {
    ...rest,
    run: (given, context) => run(given as z.output<z.ZodObject<Input>>, context),
    input: strictInput(input),
    output: z.looseObject(output),
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: openWorld,
    },
  };
}

/** `destructive` means that it replaces something or cannot be undone, and `openWorld` that it reaches beyond Chapisha. */
export function writingTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>(
  definition: Definition<Input, Output>,
  { destructive, openWorld }: { destructive: boolean; openWorld: boolean },
): Tool {
  const tool = readingTool(definition);
  const repeated = z
    .boolean()
    .describe('True when this is the answer of an earlier call, and nothing was done again.');
  return {
    ...tool,
    input: strictInput({ ...definition.input, idempotencyKey }),
    output: tool.output.extend({ repeated }),
    annotations: {
      readOnlyHint: false,
      destructiveHint: destructive,
      idempotentHint: true,
      openWorldHint: openWorld,
    },
  };
}

/** Plainer in a schema than zod's pattern for a UUID, which every tool would repeat. The route checks the rest. */
export const anId = (from: string) =>
  z.string().length(36, `must be an id from ${from}`).describe(`From ${from}.`);

export const aDay = (what: string) =>
  z
    .string()
    .regex(/^\d{4}-\d\d-\d\d$/, 'must look like 2027-01-05')
    .describe(what);
