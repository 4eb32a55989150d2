import type { FastifyReply } from 'fastify';
import { sha256 } from '../core/credentials.ts';
import { Refusal, type Dialect } from '../core/refusal.ts';
import type { World } from '../core/world.ts';
import { html, type Html } from './html.ts';
import { STYLES } from './styles.ts';

/** It has no `form-action`, because browsers apply that to the redirect which ends a consent. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "img-src 'self'",
  "media-src 'self'",
  `style-src 'sha256-${sha256(STYLES).toString('base64')}'`,
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HTML_TYPE = { 'content-type': 'text/html; charset=utf-8' };

// Outside the template below, where a formatter would add spaces and so break the hash.
const STYLE_ELEMENT: Html = { markup: `<style>${STYLES}</style>` };

export function sendPage(world: World, reply: FastifyReply, title: string, content: Html): FastifyReply {
  return reply.headers(HTML_TYPE).send(layout(world, title, content));
}

export function errorPage(world: World, status: number, title: string, message: string): Refusal {
  return new Refusal(status, layout(world, title, html`<p class="card">${message}</p>`), HTML_TYPE);
}

export function pageErrors(world: World): Dialect {
  return {
    badRequest: (message) => errorPage(world, 400, 'This request cannot be used', message),
    notFound: () => errorPage(world, 404, 'Nothing here', 'The sandbox has no such page, account or post.'),
    serverError: () => errorPage(world, 500, 'Something went wrong', 'The server’s log has the cause.'),
  };
}

function layout(world: World, title: string, content: Html): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · Sandbox</title>
        <link rel="icon" href="${world.root}/avatars/sandbox.svg" />
        ${STYLE_ELEMENT}
      </head>
      <body>
        <header class="notice">
          <p><a href="${world.root}">Sandbox</a> A simulation. Nothing here reaches a real service.</p>
        </header>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`.markup;
}
