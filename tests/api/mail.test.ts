import { text as readText } from 'node:stream/consumers';
import { sql } from 'drizzle-orm';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { HOUR, SECOND } from '../../src/domain/time/durations.ts';
import { queueMail } from '../../src/server/features/mail/mail.ts';
import { inTransaction } from '../../src/server/features/services.ts';
import { testApp } from '../support/app.ts';

const inbox: { to: string[]; raw: string }[] = [];
const refusals: number[] = [];
const senderRefusals: number[] = [];
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  allowInsecureAuth: true,
  onAuth: ({ username, password }, _session, answer) =>
    answer(password === 'p@ss' ? null : new Error('Wrong password'), { user: username }),
  onMailFrom(_address, _session, answer) {
    const responseCode = senderRefusals.shift();
    answer(responseCode && Object.assign(new Error('Sender not verified'), { responseCode }));
  },
  onRcptTo({ address }, _session, answer) {
    const responseCode = refusals.shift();
    answer(responseCode && Object.assign(new Error(`Not ${address}`), { responseCode }));
  },
  onData(stream, { envelope }, answer) {
    readText(stream).then((raw) => {
      inbox.push({ to: envelope.rcptTo.map(({ address }) => address), raw });
      answer();
    }, answer);
  },
});
beforeAll(() => new Promise<void>((resolve) => smtp.listen(0, '127.0.0.1', resolve)));
afterAll(() => new Promise<void>((resolve) => smtp.close(resolve)));
beforeEach(() => void inbox.splice(0));

const app = testApp(() => ({
  SMTP_URL: `smtp://chapisha:p%40ss@127.0.0.1:${smtp.server.address().port}`,
  PUBLIC_URL: 'https://posts.example',
}));
const mail = { to: 'reader@example.com', subject: 'Habari', text: 'A private link' };

async function sendAfter(wait: number) {
  app.advance(wait);
  await app.runJobs('send-mail');
  return inbox.length;
}

it('sends once by SMTP, keeps text out of the headers, and stores nothing readable', async () => {
  const stored = () => app.rows(sql`select * from outgoing_mail`);
  await queueMail(app.services, {
    ...mail,
    subject: 'Habari\r\nBcc: other@example.com',
    replyTo: 'asker@example.com',
    unsubscribeUrl: 'https://posts.example/u',
  });
  expect(JSON.stringify(await stored())).not.toMatch(/private|reader@/);
  await Promise.all([app.runJobs('send-mail'), app.runJobs('send-mail')]);

  expect(inbox).toMatchObject([{ to: [mail.to] }]);
  expect(inbox[0].raw.split('\r\n')).toEqual(
    expect.arrayContaining([
      'From: Chapisha <no-reply@posts.example>',
      'Reply-To: asker@example.com',
      'Subject: Habari Bcc: other@example.com',
      'List-Unsubscribe: <https://posts.example/u>',
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
      mail.text,
    ]),
  );
  expect(await stored()).toMatchObject([{ state: 'sent', sealed_mail: null }]);
});

it('sends nothing for a transaction that fails', async () => {
  const failing = inTransaction(app.services, async (services) => {
    await queueMail(services, mail);
    throw new Error('Undone');
  });
  await expect(failing).rejects.toThrow('Undone');
  expect(await sendAfter(0)).toBe(0);
});

it('waits longer after each passing refusal', async () => {
  refusals.push(451, 451);
  await queueMail(app.services, mail);
  const sent = [];
  // The first wait is 20 to 40 seconds, and the second 40 to 80.
  for (const seconds of [0, 10, 30, 30, 50]) sent.push([await sendAfter(seconds * SECOND), refusals.length]);
  expect(sent).toEqual([
    [0, 1],
    [0, 1],
    [0, 0],
    [0, 0],
    [1, 0],
  ]);
});

it('gives up after eleven attempts, and leaves no address or text in the queue', async () => {
  refusals.push(...Array(11).fill(451));
  await queueMail(app.services, mail);
  for (let attempt = 1; attempt <= 10; attempt += 1) await sendAfter(6 * HOUR);
  expect(JSON.stringify(await app.rows(sql`select * from pgboss.job`))).not.toMatch(/private|reader@/);
  const unsent = () => app.rows(sql`select state, sealed_mail from outgoing_mail where state <> 'sent'`);
  expect(await unsent()).toMatchObject([{ state: 'waiting' }]);
  await sendAfter(6 * HOUR);
  expect(await unsent()).toEqual([{ state: 'failed', sealed_mail: null }]);
});

it('sends a waiting mail that has no job, as after a restore, and only once', async () => {
  await queueMail(app.services, mail);
  await app.rows(sql`delete from pgboss.job`);
  expect(await sendAfter(0)).toBe(0);
  await app.runScheduled('queue-waiting-work');
  await app.runScheduled('queue-waiting-work');
  expect(await sendAfter(0)).toBe(1);
});

it('gives up on an unknown recipient, and logs no address', async () => {
  refusals.push(550);
  await queueMail(app.services, mail);
  expect(await sendAfter(0)).toBe(0);
  expect(await sendAfter(HOUR)).toBe(0);
  expect(app.logs.join()).toContain('answered 550');
  expect(app.logs.join()).not.toContain(mail.to);
});

it('keeps a mail whose sender is refused, until the operator has mended that', async () => {
  senderRefusals.push(553);
  await queueMail(app.services, mail);
  expect(await sendAfter(0)).toBe(0);
  expect(await sendAfter(HOUR)).toBe(1);
  expect(app.logs.join()).toContain('answered 553 to MAIL FROM');
});

it('links to PUBLIC_URL', async () => {
  const { email } = await app.newUser();
  await app.visitor.call('POST /api/auth/forgot-password', { body: { email } });
  await sendAfter(0);
  for (const page of ['confirm-email', 'reset-password'])
    expect(inbox.map(({ raw }) => raw).join()).toContain(`https://posts.example/${page}/`);
});

it('names the setting when a live install has no mail server', async () => {
  await app.restart({ SMTP_URL: '' });
  const { status, body } = await app.visitor.attempt('POST /api/auth/forgot-password', {
    body: { email: mail.to },
  });
  expect(status).toBe(503);
  expect(body.message).toMatch('SMTP_URL');
  expect(await app.visitor.call('GET /api/mail-status')).toEqual({ delivery: 'off', note: body.message });
});
