import type { Scope } from '../team/scopes.ts';

export const MAX_KEYS = 25;
export const MAX_KEY_NAME_LENGTH = 60;
export const MAX_KEY_DAYS = 730;
/** How long a key's changes are listed, and a key that has ended stays in the list. */
export const KEY_HISTORY_DAYS = 30;
export const MCP_PATH = '/mcp';

/** What a new key or connection starts with. Nothing that these allow reaches a network. */
export const FIRST_SCOPES: Scope[] = ['read', 'draft'];

export const SCOPE_WORDS: Record<Scope, { name: string; does: string }> = {
  read: { name: 'Read', does: 'See posts, results, products, files and the brand.' },
  draft: { name: 'Draft', does: 'Write drafts, add pictures and record sales. Nothing goes out.' },
  publish: { name: 'Publish', does: 'Schedule, publish, change and delete posts, and change prices.' },
  inbox: { name: 'Inbox', does: "Read customers' comments and messages, and answer them." },
};
