import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { answerOf, json, MINUTE, redirectOf, startSandbox, type Fields, type Harness } from './harness.ts';

const PHONE = '254712345678';

async function connectDaraja(box: Harness) {
  const basic = { authorization: `Basic ${btoa('sandbox-mpesa:sandbox-mpesa-secret')}` };
  const { body } = await answerOf(
    box.request('/mpesa/api/oauth/v1/generate?grant_type=client_credentials', { headers: basic }),
  );
  const merchant = {
    BusinessShortCode: 174379,
    Timestamp: '20270104120000',
    Password: btoa('174379sandbox-passkey20270104120000'),
  };
  const call = async (path: string, fields: object) =>
    (
      await answerOf(
        box.request(
          `/mpesa/api/mpesa${path}`,
          json({ ...merchant, ...fields }, { authorization: `Bearer ${body.access_token}` }),
        ),
      )
    ).body;
  const order = {
    TransactionType: 'CustomerPayBillOnline',
    Amount: 1500,
    PartyA: PHONE,
    PartyB: 174379,
    PhoneNumber: PHONE,
  };
  const labels = {
    CallBackURL: `${box.origin}/api/result`,
    AccountReference: 'Plan1',
    TransactionDesc: 'Plan',
  };
  return {
    push: (changes: Fields = {}) => call('/stkpush/v1/processrequest', { ...order, ...labels, ...changes }),
    query: (CheckoutRequestID: string) => call('/stkpushquery/v1/query', { CheckoutRequestID }),
  };
}

test('an M-Pesa prompt is pending, locks the phone, and is paid on the phone page', async () => {
  const box = await startSandbox();
  const { push, query } = await connectDaraja(box);
  expect((await push({ Amount: '1.5' })).errorMessage).toBe('Bad Request - Invalid Amount');
  const { CheckoutRequestID: prompt } = await push();
  expect((await query(prompt)).ResultCode).toBe('4999');
  expect((await push()).errorCode).toBe('500.001.1001');
  const page = `/mpesa/phone?phone=${PHONE}`;
  expect(await (await box.request(page)).text()).toContain('Pay KES 1,500');
  await box.request(page, { method: 'POST', body: new URLSearchParams({ prompt, code: '0' }) });
  expect(box.notices).toMatchObject([
    { body: { Body: { stkCallback: { ResultCode: 0, CheckoutRequestID: prompt } } } },
  ]);
  expect((await query(prompt)).ResultCode).toBe('0');
});

test('M-Pesa stages repeated and forbidden callbacks, faults, a timeout and a replaced token', async () => {
  const box = await startSandbox();
  const { push, query } = await connectDaraja(box);
  const answer = async (callback: string) =>
    (await box.control('/mpesa', { phone: PHONE, resultCode: 1032, callback })).body.deliveries;
  await push();
  expect(await answer('twice')).toEqual([200, 200]);
  await push({ CallBackURL: `${box.origin}/api/result?forbidden` });
  expect(await answer('once')).toEqual([null]);
  expect(box.notices).toHaveLength(2);
  const { CheckoutRequestID: id } = await push();
  await box.control('/mpesa/faults', { call: 'query', fault: 'being-processed' });
  expect((await query(id)).errorMessage).toBe('The transaction is being processed');
  box.advance(MINUTE);
  expect((await query(id)).ResultCode).toBe('1037');
  await connectDaraja(box);
  expect((await query(id)).errorCode).toBe('404.001.03');
});

test('Paystack takes a card at its checkout, signs the webhook, and charges the card again', async () => {
  const box = await startSandbox();
  const headers = { authorization: 'Bearer sk_test_sandbox' };
  const call = async (path: string, body?: object) =>
    (
      await answerOf(
        box.request(`/paystack/api/transaction${path}`, body ? json(body, headers) : { headers }),
      )
    ).body;
  const order = {
    email: 'a@example.com',
    amount: 150_000,
    reference: 'one',
    callback_url: `${box.origin}/back`,
  };
  const { authorization_url } = (await call('/initialize', order)).data;
  expect((await call('/initialize', order)).code).toBe('duplicate_reference');
  expect((await call('/verify/one')).data.status).toBe('abandoned');
  const paid = await fetch(authorization_url, {
    method: 'POST',
    redirect: 'manual',
    body: new URLSearchParams({ decision: 'pay' }),
  });
  expect(redirectOf(paid).reference).toBe('one');
  const signature = createHmac('sha512', 'sk_test_sandbox')
    .update(JSON.stringify(box.notices[0]?.body))
    .digest('hex');
  expect(box.notices).toMatchObject([{ signature, body: { event: 'charge.success' } }]);

  const { authorization_code } = (await call('/verify/one')).data.authorization;
  const charge = (reference: string, email = order.email) =>
    call('/charge_authorization', { authorization_code, email, amount: 300, reference });
  expect((await charge('two', 'b@example.com')).status).toBe(false);
  await box.control('/paystack/faults', { call: 'charge', fault: 'decline' });
  expect((await charge('two')).data.status).toBe('failed');
  expect((await charge('three')).data.status).toBe('success');
  await box.control('/paystack', { reference: 'one', outcome: 'reversed' });
  expect((await call('/verify/one')).data.status).toBe('reversed');
});
