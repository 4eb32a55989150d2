import type { FastifyInstance } from 'fastify';
import { chooseAccount, findAccount, namedAccounts } from '../../core/accounts.ts';
import { newToken } from '../../core/credentials.ts';
import { removalsOf } from '../../core/grants.ts';
import { listOf, type Params } from '../../core/request.ts';
import { MINUTE } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { serveConsent, type Applicant } from '../../pages/consent.ts';
import { pageErrors } from '../../pages/layout.ts';
import type { Account } from '../profiles.ts';
import { instagramOf, pageOf, personIdOf } from './accounts.ts';
import { codes } from './grants.ts';
import { VERSION } from './graph/router.ts';

const CODE_LIFE = 10 * MINUTE;

const SCOPES = `public_profile business_management read_insights ads_read ads_management publish_video
  pages_show_list pages_read_engagement pages_read_user_content pages_manage_posts pages_manage_engagement
  pages_manage_metadata instagram_basic instagram_content_publish instagram_manage_comments
  instagram_manage_insights instagram_manage_contents instagram_manage_engagement pages_messaging
  instagram_manage_messages`.split(/\s+/);

type Ask = Applicant & { scopes: string[] };

export function serveDialog(app: FastifyInstance, world: World): void {
  for (const route of [`${VERSION}/dialog/oauth`, '/dialog/oauth']) {
    serveConsent<Ask>(app, world, {
      route,
      title: 'Connect sample Facebook Pages',
      question: 'Which Pages may the app use?',
      input: 'checkbox',
      choices: namedAccounts('facebook').map((account) => ({ account, detail: describeLink(account) })),
      read: (query, applicant) => ({ ...applicant, scopes: readScopes(world, query) }),
      chooseAutomatically: (name) => choosePages(world, name),
      issueCode: (ask, pages) => issueCode(world, ask, pages),
      refusal: {
        error: 'access_denied',
        error_reason: 'user_denied',
        error_description: 'Permissions error',
      },
    });
  }
}

function describeLink(page: Account): string {
  const instagram = instagramOf(page);
  return instagram ? `With Instagram @${instagram.handle}` : 'No Instagram account';
}

function readScopes(world: World, query: Params): string[] {
  const { badRequest } = pageErrors(world);
  if ((query.response_type ?? 'code') !== 'code') throw badRequest('response_type must be “code”.');
  // A Login for Business configuration lives in Meta's dashboard. Here each one holds every scope.
  if (query.config_id) return SCOPES;
  const scopes = listOf(query, 'scope');
  const unknown = scopes.filter((scope) => !SCOPES.includes(scope));
  if (unknown.length > 0) throw badRequest(`Invalid Scopes: ${unknown.join(', ')}.`);
  return [...new Set(['public_profile', ...scopes])];
}

function choosePages(world: World, name = ''): Account[] {
  if (name === 'all') return namedAccounts('facebook');
  return [pageOf(findAccount(world, 'instagram', name) ?? chooseAccount(world, 'facebook', name))];
}

function issueCode(world: World, { clientId, redirectUri, scopes }: Ask, pages: Account[]): string {
  const code = newToken('meta-code');
  const personId = personIdOf(pages[0]);
  const grant = {
    clientId,
    personId,
    scopes,
    pageIds: pages.map(({ id }) => id),
    removals: removalsOf(world, personId, clientId),
  };
  codes(world).put(code, { grant, redirectUri, expiresAt: world.now() + CODE_LIFE });
  return code;
}
