import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { documentApi } from './openapi.ts';
import { validateWithZod } from './validate.ts';

/** Teaches a scope to read, check, answer and document the contract's calls. */
export async function prepareApi(app: FastifyInstance): Promise<void> {
  // Clients send a JSON content type with calls that have no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body.length === 0) done(null, {});
    else void parseJson(request, body.toString(), done);
  });
  await app.register(multipart, { throwFileSizeLimit: false });

  app.setValidatorCompiler(validateWithZod);
  // Handlers are typed by the contract, so parsing each answer again would only cost time.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  await documentApi(app);
}
