import { manageOperators } from '../../../server/features/identity/operators/manage-operators.ts';
import { OWNER } from '../business.ts';
import { apiCaller } from '../caller.ts';
import type { Step } from '../step.ts';

const SHOP = {
  fullName: 'Baraka Mfano',
  username: 'sample-shop',
  email: 'shop@example.com',
  password: OWNER.password,
  company: 'Sample Shop',
};

/** The demo's user is also an operator, so that both sides of support can be seen. */
export const runTheSite: Step = async ({ services, call, timeOn }) => {
  await manageOperators(services, ['grant', OWNER.username]);
  const origin = services.ownOrigin();
  const visitor = apiCaller(origin);
  const shop = apiCaller(origin, (await visitor('POST /api/auth/register', { body: SHOP })).token);

  await call('POST /api/admin/customers/:id/plan', {
    params: { id: (await shop('GET /api/auth/profile')).id },
    body: {
      plan: 'creator',
      until: timeOn(90, '12:00').toISOString().slice(0, 10),
      reason: 'Three months, paid by bank transfer (sample)',
    },
  });
  await call('PUT /api/admin/caps', {
    body: {
      starter: { ai: 0.1, x: 0.5 },
      solo: { ai: 0.5, x: 2 },
      creator: { ai: 1, x: 4 },
      business: { ai: 8, x: 20 },
    },
  });

  await visitor('POST /api/contact', {
    body: {
      name: 'Sample Visitor',
      email: 'visitor@example.com',
      subject: 'Paying for a year',
      message: 'Can I pay for a whole year by M-Pesa?',
    },
  });
  await shop('POST /api/support/messages', {
    body: { subject: 'KRA PIN on receipts', message: 'How do I get our KRA PIN onto the next receipt?' },
  });
  await shop('POST /api/auth/logout');

  const params = { id: (await call('GET /api/auth/profile')).id };
  const asked = await call('POST /api/support/chat', {
    body: { text: 'Habari! Can I stop everything from going out while we close for a week?' },
  });
  await call('POST /api/admin/chats/:id/read', { params, body: { upTo: asked.position } });
  const answered = await call('POST /api/admin/chats/:id', {
    params,
    body: { text: 'Karibu! Yes: press "Pause all" in the Scheduler. Nothing is deleted.' },
  });
  await call('POST /api/support/chat/read', { body: { upTo: answered.position } });
};
