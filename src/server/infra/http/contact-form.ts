import formBody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { ErrorBody } from '../../../contract/fields.ts';
import type { Config } from '../config.ts';
import { sendPage } from './send-page.ts';

// A form sends each line break as two characters, though the page counted it as one.
const field = z
  .string()
  .catch('')
  .transform((text) => text.replaceAll('\r\n', '\n'));
const typedForm = z
  .object({ name: field, email: field, subject: field, message: field })
  .catch({ name: '', email: '', subject: '', message: '' });

/**
 * Passes the contact form of a browser without JavaScript to the API. A refusal shows the page
 * again, with what was typed.
 */
export async function acceptContactForm(app: FastifyInstance, config: Config): Promise<void> {
  // In a scope of its own, since the API must never accept what another site's form can send.
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    await scope.register(formBody);
    scope.post('/contact', { schema: { hide: true } }, async (request, reply) => {
      const typed = typedForm.parse(request.body);
      const answer = await app.inject({
        method: 'POST',
        url: '/api/contact',
        body: typed,
        remoteAddress: request.ip,
      });
      if (answer.statusCode === 200) return reply.redirect('/contact?sent', 303);
      return sendPage(config, reply.status(answer.statusCode), {
        formProblem: answer.json<ErrorBody>().message,
        typedName: typed.name,
        typedEmail: typed.email,
        typedSubject: typed.subject,
        typedMessage: typed.message,
      });
    });
  });
}
