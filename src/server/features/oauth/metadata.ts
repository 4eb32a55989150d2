import { FIRST_SCOPES, MCP_PATH } from '../../../domain/automation/keys.ts';
import { SCOPES } from '../../../domain/team/scopes.ts';

export const GRANTS = ['authorization_code', 'refresh_token'];

export const resourceMetadataUrl = (origin: string) =>
  `${origin}/.well-known/oauth-protected-resource${MCP_PATH}`;

/** The `WWW-Authenticate` header that starts a client's sign-in. */
export const challenge = (origin: string, hadToken: boolean) =>
  `Bearer ${hadToken ? 'error="invalid_token", ' : ''}resource_metadata="${resourceMetadataUrl(origin)}", scope="${FIRST_SCOPES.join(' ')}"`;

export const resourceMetadata = (origin: string) => ({
  resource: origin + MCP_PATH,
  resource_name: 'Chapisha',
  authorization_servers: [origin],
  // Clients ask for all of these at first.
  scopes_supported: FIRST_SCOPES,
  bearer_methods_supported: ['header'],
});

export const serverMetadata = (origin: string) => ({
  issuer: origin,
  authorization_endpoint: `${origin}/oauth/authorize`,
  token_endpoint: `${origin}/oauth/token`,
  registration_endpoint: `${origin}/oauth/register`,
  revocation_endpoint: `${origin}/oauth/revoke`,
  scopes_supported: [...SCOPES, 'offline_access'],
  response_types_supported: ['code'],
  grant_types_supported: GRANTS,
  code_challenge_methods_supported: ['S256'],
  token_endpoint_auth_methods_supported: ['none'],
  revocation_endpoint_auth_methods_supported: ['none'],
  client_id_metadata_document_supported: true,
  authorization_response_iss_parameter_supported: true,
});

/** Tokens are made for /mcp alone, so a client that asks for another audience gets none. */
export const isOurResource = (origin: string, resource: string | undefined) =>
  !resource || resource.replace(/\/$/, '').toLowerCase() === origin + MCP_PATH;
