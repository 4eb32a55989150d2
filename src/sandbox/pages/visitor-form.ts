import type { FastifyRequest } from 'fastify';
import { LONGEST_NAME, meetVisitor } from '../core/people.ts';
import { spendQuota } from '../core/quota.ts';
import { asParams, textOf } from '../core/request.ts';
import { MINUTE } from '../core/time.ts';
import type { World } from '../core/world.ts';
import type { Account } from '../networks/profiles.ts';
import { html, type Html } from './html.ts';
import { errorPage, pageErrors } from './layout.ts';

export const USUAL_NAME = 'Sample Visitor';

const LONGEST_TEXT = 2000;
const SENDS_A_MINUTE = 60;

type Form = { action: string; label: string; button: string; name?: string };

export function visitorForm({ action, label, button, name = USUAL_NAME }: Form): Html {
  return html`<form method="post" action="${action}">
    <label class="field"
      >Your name <input name="name" value="${name}" maxlength="${LONGEST_NAME}" required
    /></label>
    <label class="field">
      ${label}
      <textarea
        name="text"
        rows="2"
        maxlength="${LONGEST_TEXT}"
        placeholder="bei?"
        dir="auto"
        required
      ></textarea>
    </label>
    <button class="primary">${button}</button>
  </form>`;
}

/** The forms need no key, so they refuse other sites and are limited in what they can add to the journal. */
export function readVisitorForm(world: World, request: FastifyRequest, account: Account) {
  if ((request.headers['sec-fetch-site'] ?? 'same-origin') !== 'same-origin') {
    throw errorPage(
      world,
      403,
      'This form came from another site',
      'Open the sandbox’s own page, and write there.',
    );
  }
  const form = asParams(request.body);
  const name = textOf(form, 'name')?.trim() ?? '';
  const text = textOf(form, 'text')?.replaceAll('\r\n', '\n').trim() ?? '';
  const { badRequest } = pageErrors(world);
  if (name === '' || name.length > LONGEST_NAME) {
    throw badRequest(`Go back and give a name of up to ${LONGEST_NAME} characters.`);
  }
  if (text === '' || text.length > LONGEST_TEXT) {
    throw badRequest(`Go back and write something, in up to ${LONGEST_TEXT} characters.`);
  }
  if (!spendQuota(world, `visitor-forms/${account.id}`, SENDS_A_MINUTE, MINUTE).allowed) {
    throw errorPage(world, 429, 'Too much at once', 'Wait a minute, then go back and send it again.');
  }
  return { visitor: meetVisitor(world, account, name), text };
}
