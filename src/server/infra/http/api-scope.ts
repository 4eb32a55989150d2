import multipart from '@fastify/multipart';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { documentApi } from './openapi.ts';
import { validateWithZod } from './validate.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    form?: true | undefined;
    signed?: true | undefined;
  }
}

export const FORM_TYPE = 'application/x-www-form-urlencoded';

const jsonTexts = new WeakMap<FastifyRequest, string>();

/** A JSON body as it was sent, which is what a webhook's signature covers. */
export const sentJson = (request: FastifyRequest) => jsonTexts.get(request) ?? '';

/** Sets up a Fastify scope to parse, validate, answer and document the contract's routes. */
export async function prepareApi(app: FastifyInstance): Promise<void> {
  // Clients send a JSON content type with calls that have no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    jsonTexts.set(request, body.toString());
    if (body.length === 0 || request.routeOptions.config.signed) done(null, {});
    else void parseJson(request, body.toString(), done);
  });
  // As a pattern, so that a page in a scope of its own can still register a parser for the exact type.
  app.addContentTypeParser(new RegExp(`^${FORM_TYPE}`), { parseAs: 'string' }, (request, body, done) => {
    if (request.routeOptions.config.form)
      done(null, Object.fromEntries(new URLSearchParams(body.toString())));
    else done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
  });
  await app.register(multipart, { throwFileSizeLimit: false });

  app.setValidatorCompiler(validateWithZod);
  // Handlers are typed by the contract, so parsing each answer again would only cost time.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  await documentApi(app);
}
