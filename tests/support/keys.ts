import { randomUUID } from 'node:crypto';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';
import { apiClient } from './client.ts';

export const ALL_SCOPES = ['read', 'draft', 'publish', 'inbox'];

/** Makes a key as this user, and gives a client of the API that holds only the key. */
export async function newKey({ origin }, user, scopes: string[], more = {}) {
  const made = await user.call('POST /api/keys', { body: { name: 'Script', scopes, ...more } });
  return { ...made, ...apiClient(origin, made.key) };
}

/** The official MCP client, in the 2026 protocol unless `mode` is `legacy`. It is closed with its test. */
export async function mcpClient(transport, mode: any = { pin: '2026-07-28' }) {
  const client = new Client({ name: 'tests', version: '1' }, { versionNegotiation: { mode } });
  onTestFinished(() => client.close());
  await client.connect(transport);
  // With the list in hand, the client holds each answer to its tool's output schema.
  const { tools } = await client.listTools();

  function attempt(name: string, given = {}): Promise<any> {
    const writes = tools.find((tool) => tool.name === name)?.annotations.readOnlyHint === false;
    return client.callTool({
      name,
      arguments: { ...(writes && { idempotencyKey: randomUUID() }), ...given },
    });
  }
  return {
    client,
    tools,
    attempt,
    /** Gives the answer of a call that must succeed. */
    call: async (name: string, given?: object): Promise<any> => {
      const { isError, content, structuredContent } = await attempt(name, given);
      if (isError) throw new Error(`${name} was refused: ${content[0].text}`);
      return structuredContent;
    },
    /** Gives the words of a call that must be refused. */
    refusal: async (name: string, given?: object): Promise<string> => {
      const { isError, content } = await attempt(name, given);
      if (!isError) throw new Error(`${name} was not refused: ${content[0].text}`);
      return content[0].text;
    },
  };
}

export const mcpTransport = (origin: string, options: object) =>
  new StreamableHTTPClientTransport(new URL('/mcp', origin), options);

/** An assistant that holds a new key of this user's. */
export async function assistantOf(app, user, scopes = ALL_SCOPES, mode?: string) {
  const { key, id } = await newKey(app, user, scopes, { name: 'Assistant' });
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  return { ...(await mcpClient(mcpTransport(app.origin, { requestInit }), mode)), keyId: id };
}
