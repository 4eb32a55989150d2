import { readFileSync } from 'node:fs';
import type { FastifyReply } from 'fastify';
import { PRERENDERED } from '../../../domain/site/page-tags.ts';
import { findPage } from '../../../domain/site/pages.ts';
import type { SiteFacts } from '../../../domain/site/site-facts.ts';
import type { Config } from '../config.ts';
import { packagePath } from '../paths.ts';
import { compressFor } from './encoded-answer.ts';
import { browserOrigin } from './origins.ts';

const prerendered: Partial<Record<string, { file: string }>> = PRERENDERED;
const templates = new Map<string, string>();
let preloads: Partial<Record<string, string[]>> | undefined;

/** Answers with the page at the request's address, or with the 404 page. */
export async function sendPage(config: Config, reply: FastifyReply, extra: Partial<SiteFacts> = {}) {
  const { request } = reply;
  const page = findPage(request.url.split('?')[0] ?? '');
  const ownFile = prerendered[page ?? '']?.file;
  const origin = browserOrigin(config, request);
  const site = await reply.server.inject('/api/site');
  const facts = { ...site.json<{ facts: SiteFacts }>().facts, ...extra };
  const html = fill(page && !ownFile ? appTemplate(page) : template(ownFile ?? 'not-found'), {
    ...facts,
    facts: JSON.stringify(facts),
    robots: ownFile ? 'index' : 'noindex',
    // Other addresses can hold a token, so they are shared as the home page.
    url: `${origin}${ownFile ? page : '/'}`,
    sharingImage: `${origin}/images/sharing.jpg`,
  });

  if (!page) reply.status(404);
  return sendHtml(
    reply.header('cache-control', 'no-cache'),
    request.is404 ? await compressFor(reply, html) : html,
  );
}

export function sendHtml(reply: FastifyReply, html: string | Buffer): FastifyReply {
  return reply.type('text/html; charset=utf-8').send(html);
}

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Drops each `{{#part}}...{{/part}}` whose value is empty, then fills each `{{slot}}`. Values are never read as slots. */
function fill(html: string, values: Record<string, string>): string {
  return html
    .replace(/\{\{#(\w+)\}\}(.*?)\{\{\/\1\}\}/gs, (_, name: string, part: string) =>
      values[name] ? part : '',
    )
    .replace(/\{\{(\w+)\}\}/g, (_, name: string) => escapeMarkup(values[name] ?? ''));
}

/** Names the page's own scripts, so that they do not wait for the first one to arrive and run. */
function appTemplate(page: string): string {
  preloads ??= JSON.parse(readFileSync(packagePath('dist', 'pages', 'preloads.json'), 'utf8')) as Record<
    string,
    string[]
  >;
  const links = (preloads[page] ?? []).map((file) => `<link rel="modulepreload" crossorigin href="${file}">`);
  return template(page === '/login' ? 'login' : 'app').replace('</head>', `${links.join('')}</head>`);
}

function template(name: string): string {
  const html = templates.get(name) ?? readFileSync(packagePath('dist', 'pages', `${name}.html`), 'utf8');
  templates.set(name, html);
  return html;
}
