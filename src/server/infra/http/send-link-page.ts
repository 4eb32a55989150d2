import { pathToFileURL } from 'node:url';
import type { FastifyReply } from 'fastify';
import { packagePath } from '../paths.ts';
import { sendHtml } from './send-page.ts';

// No script at all. A picture's shape is set by a style attribute.
// The stylesheet declares a font that these pages never fetch, but Chromium checks its address all the same.
const POLICY =
  "default-src 'none'; img-src 'self'; media-src 'self'; font-src 'self'; style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/** What draws the pages behind clients' links. It is built from the web app, and loaded only by a server that shows one. */
export function loadLinkPages<Drawers>(): Promise<Drawers> {
  const built = pathToFileURL(packagePath('dist', 'pages', 'link-pages.js')).href;
  return import(/* @vite-ignore */ built) as Promise<Drawers>;
}

export function sendLinkPage(reply: FastifyReply, html: string): FastifyReply {
  return sendScriptlessPage(reply.header('x-robots-tag', 'noindex'), html);
}

export function sendScriptlessPage(reply: FastifyReply, html: string): FastifyReply {
  return sendHtml(reply.header('content-security-policy', POLICY), html);
}
