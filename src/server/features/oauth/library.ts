import type OAuth2Server from '@node-oauth/oauth2-server';
import { SECOND } from '../../../domain/time/durations.ts';
import { badInput } from '../../infra/errors.ts';
import { newSecret } from '../keys/secrets.ts';
import { TOKEN_LIFE } from './tokens.ts';

export type Model = Partial<OAuth2Server.AuthorizationCodeModel & OAuth2Server.RefreshTokenModel>;
export type Fields = Record<string, string>;

const SETTINGS = {
  requirePKCE: true,
  // PKCE already ties the answer to the request.
  allowEmptyState: true,
  requireClientAuthentication: { authorization_code: false, refresh_token: false },
  accessTokenLifetime: TOKEN_LIFE.access / SECOND,
};

const PREFIXED: Model = {
  generateAuthorizationCode: async () => newSecret('code'),
  generateAccessToken: async () => newSecret('access'),
  generateRefreshToken: async () => newSecret('refresh'),
};

/** Runs one of the library's steps on this model. Its refusals become ours, under OAuth's codes. */
export async function withLibrary<Result>(
  model: Model,
  given: { method: string; headers: object; query: Fields; body: Fields },
  step: (
    server: OAuth2Server,
    request: OAuth2Server.Request,
    response: OAuth2Server.Response,
  ) => Promise<Result>,
): Promise<Result> {
  const { default: Server } = await import('@node-oauth/oauth2-server');
  const server = new Server({
    ...SETTINGS,
    model: { ...PREFIXED, ...model } as OAuth2Server.AuthorizationCodeModel,
  });
  try {
    return await step(server, new Server.Request(given), new Server.Response());
  } catch (error) {
    // The library wraps whatever the model throws.
    if (error instanceof Server.ServerError) throw error.inner ?? error;
    throw error instanceof Server.OAuthError
      ? badInput(error.name, `${error.message.replaceAll('`', '')}.`)
      : error;
  }
}
