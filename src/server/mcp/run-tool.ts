import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import { ROUTES } from '../../contract/index.ts';
import type { Route } from '../../contract/route.ts';
import { toWallClock } from '../../domain/time/wall-clock.ts';
import type { Api } from '../api.ts';
import { requireScope } from '../features/access/authorize.ts';
import { callOnce } from '../features/keys/call-once.ts';
import type { AppError } from '../infra/errors.ts';
import { asRefusal, ownFault } from '../infra/http/answer-error.ts';
import { refuseUnstorableText } from '../infra/http/storable-text.ts';
import { invalidInput } from '../infra/http/validate.ts';
import type { Caller } from './mount-mcp.ts';
import type { Tool, ToolContext } from './tool.ts';

/** What a model can do about a refusal whose own words are meant for someone at the screen. */
const ADVICE: Record<string, string> = {
  scope:
    'get_workspace lists your scopes. For more, the user must connect you again or make a new key, under Profile.',
  role: 'Tell the user. Only the owner of the workspace can change their role.',
  plan_limit: 'Tell the user. Trying again will not help.',
  bad_media: 'Use an id from list_pictures or draw_poster. For a picture on the web, call add_picture first.',
  no_platform: 'Give channelIds from get_workspace.',
  refused_by_network:
    'Nothing was saved. Mend the post, or give that account its own text or media in variants.',
  edited_elsewhere: 'Read it again with list_posts and its postId, and edit that version.',
  past_time: 'get_workspace gives the time now.',
  teammate_answering: 'Leave it to them, unless the user says otherwise.',
  teammate_answered: 'Leave it to them, unless the user says otherwise.',
  internal: 'Repeat the call with the same idempotencyKey, if it has one.',
};

/** Where to find the right id, by what a refusal says was not found. */
const SOURCES = [
  [/account/, 'get_workspace'],
  [/product/, 'list_products'],
  [/file|photo/, 'list_pictures'],
  [/comment/, 'list_inbox'],
  [/post/, 'list_posts'],
] as const;

function adviceOn({ code, message }: AppError): string {
  const source = code === 'not_found' && SOURCES.find(([what]) => what.test(message))?.[1];
  return source ? `Take its id from ${source}.` : (ADVICE[code] ?? '');
}

/** Never throws, because the SDK would send a thrown error's message to the client. */
export async function runTool(
  api: Api,
  caller: Caller,
  tool: Tool,
  given: Record<string, unknown>,
): Promise<CallToolResult> {
  const shown: ContentBlock[] = [];
  try {
    requireScope(caller.actor, tool.scope, `The tool ${tool.name}`);
    refuseUnstorableText(given);
    const answer = await answerOnce(tool, given, contextFor(api, caller, shown));
    return { structuredContent: answer, content: [{ type: 'text', text: JSON.stringify(answer) }, ...shown] };
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) api.services.log.error({ err: error, tool: tool.name }, 'An MCP tool failed');
    const told = refusal ?? ownFault(error);
    return { isError: true, content: [{ type: 'text', text: `${told.message} ${adviceOn(told)}`.trim() }] };
  }
}

async function answerOnce(
  tool: Tool,
  { idempotencyKey, ...input }: Record<string, unknown>,
  context: ToolContext,
) {
  if (typeof idempotencyKey !== 'string') return tool.run(input, context);
  const call = { keyId: context.actor.via.id, idempotencyKey, input: [tool.name, input] };
  const { answer, repeated } = await callOnce(context.services, call, (fingerprint) =>
    tool.run(input, { ...context, fingerprint }),
  );
  return { ...answer, repeated };
}

function contextFor(
  { services, handlerFor }: Api,
  { actor, origin }: Caller,
  shown: ContentBlock[],
): ToolContext {
  const { id: workspaceId, timeZone } = actor.workspace;
  return {
    services,
    actor,
    fingerprint: '',
    async call(key, { params, query, body } = {}) {
      const route: Route = ROUTES[key];
      const handler = await handlerFor(key, actor);
      return (await handler({
        params: parse(route.params, params),
        query: parse(route.query, query),
        body: parse(route.body, body),
      })) as never;
    },
    local: (time) => toWallClock(new Date(time), timeZone),
    link: (path) => `${origin}${path}${path.includes('?') ? '&' : '?'}workspace=${workspaceId}`,
    show: (text, data) =>
      void shown.push({ type: 'text', text }, { type: 'image', mimeType: 'image/webp', data }),
  };
}

function parse(schema: z.ZodType | undefined, given: unknown): unknown {
  const parsed = schema?.safeParse(given ?? {});
  if (parsed?.error) throw invalidInput(parsed.error);
  return parsed?.data;
}
