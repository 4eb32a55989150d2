import type { FastifyInstance, FastifyReply } from 'fastify';
import { chooseAccount, namedAccounts } from '../core/accounts.ts';
import { isSandboxApp } from '../core/credentials.ts';
import { asParams, textOf, webUrl, type Params } from '../core/request.ts';
import { settingsOf } from '../core/settings.ts';
import type { World } from '../core/world.ts';
import { PROFILES, type Network, type Account } from '../networks/profiles.ts';
import { html, type Html } from './html.ts';
import { pageErrors, sendPage } from './layout.ts';
import { accountLabel } from './parts.ts';

export type Applicant = { clientId: string; redirectUri: string; state: string };

/** What differs between the vendors' OAuth dialogs. */
type Dialog<Ask> = {
  route: string;
  /** The parameter that names the app, if it is not `client_id`. */
  appParameter?: string;
  title: string;
  question: string;
  input: 'radio' | 'checkbox';
  choices: { account: Account; detail?: string }[];
  /** Checks the vendor's own parameters, and throws an error page if they will not do. */
  read: (query: Params, applicant: Applicant) => Ask;
  /** The accounts that automatic consent shares, given the name set through the controls. */
  chooseAutomatically: (name: string | undefined) => Account[];
  issueCode: (ask: Ask, accounts: Account[]) => string;
  refusal: Record<string, string>;
};

export function serveConsent<Ask extends Applicant & { scopes: string[] }>(
  app: FastifyInstance,
  world: World,
  dialog: Dialog<Ask>,
): void {
  const read = (query: Params) => {
    const ask = dialog.read(query, readApplicant(world, query, dialog.appParameter));
    const { withheldScopes = [] } = settingsOf(world);
    return { ...ask, scopes: ask.scopes.filter((scope) => !withheldScopes.includes(scope)) };
  };

  app.get(dialog.route, (request, reply) => {
    const ask = read(asParams(request.query));
    const { autoConsent, consentAccount } = settingsOf(world);
    if (!autoConsent) return sendPage(world, reply, dialog.title, consentForm(world, dialog, ask.scopes));
    return sendBack(reply, ask, { code: dialog.issueCode(ask, dialog.chooseAutomatically(consentAccount)) });
  });

  // The form has no action, so it posts to its own address and the query arrives again.
  app.post(dialog.route, (request, reply) => {
    const ask = read(asParams(request.query));
    const form = asParams(request.body);
    if (form.decision !== 'allow') return sendBack(reply, ask, dialog.refusal);
    const ticked = [form.account].flat();
    const accounts = dialog.choices.map(({ account }) => account).filter(({ id }) => ticked.includes(id));
    return sendBack(reply, ask, { code: dialog.issueCode(ask, accounts) });
  });
}

/** The part of a dialog in which a person picks one account. */
export function oneAccountOf<Ask>(
  world: World,
  network: Network,
  issueCode: (ask: Ask, account: Account) => string,
) {
  return {
    question: 'Which account may the app use?',
    input: 'radio' as const,
    choices: namedAccounts(network).map((account) => ({ account })),
    chooseAutomatically: (name: string | undefined) => [chooseAccount(world, network, name)],
    issueCode(ask: Ask, [account]: Account[]) {
      if (!account) throw pageErrors(world).badRequest('Go back and choose an account.');
      return issueCode(ask, account);
    },
    refusal: { error: 'access_denied' },
  };
}

/** For a network without OAuth. The code is the form that a person would have filled in. */
export function serveSampleLogins(
  app: FastifyInstance,
  world: World,
  network: Network,
  formOf: (account: Account) => Record<string, string>,
): void {
  serveConsent(app, world, {
    route: '/connect',
    title: `Connect a sample ${PROFILES[network].name} account`,
    read: (_query, applicant) => ({ ...applicant, scopes: [] }),
    ...oneAccountOf(world, network, (_ask, account) => new URLSearchParams(formOf(account)).toString()),
    question: 'Choose a sample account',
  });
}

function readApplicant(world: World, query: Params, appParameter = 'client_id'): Applicant {
  const { badRequest } = pageErrors(world);
  const clientId = textOf(query, appParameter);
  const redirectUri = textOf(query, 'redirect_uri');
  const state = textOf(query, 'state');
  if (!isSandboxApp(clientId)) throw badRequest(`${appParameter} must begin with “sandbox-”.`);
  if (!redirectUri || !webUrl(redirectUri)) throw badRequest('redirect_uri must be an http or https URL.');
  if (!state) throw badRequest('state is required.');
  return { clientId, redirectUri, state };
}

function sendBack(reply: FastifyReply, { redirectUri, state }: Applicant, answer: Record<string, string>) {
  const url = new URL(redirectUri);
  for (const [name, value] of Object.entries({ ...answer, state })) url.searchParams.set(name, value);
  return reply.redirect(url.href);
}

function consentForm<Ask>(world: World, dialog: Dialog<Ask>, scopes: string[]): Html {
  const choices = dialog.choices.map(
    ({ account, detail }, index) =>
      html`<label class="row">
        <input type="${dialog.input}" name="account" value="${account.id}" ${index === 0 && 'checked'} />
        ${accountLabel(world, account, detail)}
      </label>`,
  );
  const permissions = html`<section class="card">
    <h2>The app asks for these permissions</h2>
    <ul class="muted">
      ${scopes.map((scope) => html`<li>${scope}</li>`)}
    </ul>
  </section>`;
  return html`<form class="card" method="post">
      <fieldset>
        <legend>${dialog.question}</legend>
        ${choices}
      </fieldset>
      <div class="buttons">
        <button class="primary" name="decision" value="allow">Allow</button>
        <button name="decision" value="cancel">Cancel</button>
      </div>
    </form>
    ${scopes.length > 0 && permissions}`;
}
