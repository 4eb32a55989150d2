import type { Config } from '../../infra/config.ts';
import type { MpesaAccount } from '../../integrations/mpesa/account.ts';
import { fetchToken } from '../../integrations/mpesa/daraja.ts';
import { callNetwork } from '../../integrations/networks/call-network.ts';
import type { NetworkClient } from '../../integrations/networks/client.ts';
import type { PaystackAccount } from '../../integrations/paystack/account.ts';
import { fail, note, ok, type Verdict } from './finding.ts';

const ACCEPTED = 'It accepts our credentials.';
const MADE_UP = 'chapisha-doctor';

const unexpected = (status: number) => fail(`It answered with status ${status}. Try again later.`);

export async function checkNetworkApp({ auth }: NetworkClient, now: Date): Promise<Verdict> {
  await auth.checkApp?.(now);
  return ok(ACCEPTED);
}

export async function checkMpesa(account: MpesaAccount): Promise<Verdict> {
  await fetchToken(account);
  return ok('It accepts our key and secret. Only a payment can prove the passkey and shortcode.');
}

/** Asks about a payment that does not exist. */
export async function checkPaystack({ api, secretKey }: PaystackAccount): Promise<Verdict> {
  const { status, body } = await callNetwork('Paystack', `${api}/transaction/verify/${MADE_UP}`, {
    headers: { authorization: `Bearer ${secretKey}` },
  });
  const said = JSON.stringify(body ?? '');
  if (status === 401 || /invalid key/i.test(said))
    return fail('Paystack refuses PAYSTACK_SECRET_KEY. Copy the secret key from its dashboard.');
  return /not.found/i.test(said) ? ok(ACCEPTED) : unexpected(status);
}

/** Lists the models, since a picture costs money. */
export async function checkImageModel({
  IMAGE_BASE_URL,
  IMAGE_API_KEY,
  IMAGE_MODEL = '',
}: Config): Promise<Verdict> {
  const { status, body } = await callNetwork(
    'IMAGE_BASE_URL',
    `${IMAGE_BASE_URL.replace(/\/$/, '')}/models`,
    {
      headers: IMAGE_API_KEY ? { authorization: `Bearer ${IMAGE_API_KEY}` } : {},
    },
  );
  if (status === 401) return fail('The provider refuses IMAGE_API_KEY.');
  if (status !== 200) return note(`It answers, but lists no models (status ${status}). Try a picture.`);
  return JSON.stringify(body ?? '').includes(JSON.stringify(IMAGE_MODEL))
    ? ok(`It accepts our key, and lists ${IMAGE_MODEL}.`)
    : note(`It does not list ${IMAGE_MODEL}. Check IMAGE_MODEL.`);
}
