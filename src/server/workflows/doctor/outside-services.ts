import { appOf, NETWORKS } from '../../../domain/networks/network.ts';
import type { Clock } from '../../infra/clock.ts';
import { sandboxIsOn, type Config } from '../../infra/config.ts';
import { localOrigin } from '../../infra/http/origins.ts';
import { verifySmtp } from '../../integrations/mail/smtp.ts';
import { mpesaAccount } from '../../integrations/mpesa/account.ts';
import { callNetwork } from '../../integrations/networks/call-network.ts';
import { createNetworks } from '../../integrations/networks/index.ts';
import { paystackAccount } from '../../integrations/paystack/account.ts';
import { examineAiSettings } from './ai.ts';
import { checkImageModel, checkMpesa, checkNetworkApp, checkPaystack } from './credentials.ts';
import { examine, fail, note, ok, type Finding, type Verdict } from './finding.ts';
import { describeMetaWebhook } from './meta-webhook.ts';

/** Calls each service that has credentials, in a way that posts, sends and charges nothing. */
export function examineServices(config: Config, clock: Clock): Promise<Finding>[] {
  const origin = localOrigin(config.HOST, config.PORT);
  const networks = createNetworks({ config, ownOrigin: () => origin });
  // Two networks can share one app, which is checked once.
  const apps = NETWORKS.flatMap((network) => {
    const app = appOf(network);
    return app && NETWORKS.find((one) => appOf(one) === app) === network ? { network, ...app } : [];
  });

  function service<Account>(
    name: string,
    setting: keyof Config,
    account: Account | undefined,
    check: (account: Account) => Promise<Verdict>,
  ) {
    return examine(name, () => {
      if (!config[setting])
        return note(
          `${sandboxIsOn(config) && account ? 'Simulated' : 'Not set up'}. Going live starts with ${setting}.`,
        );
      return account
        ? check(account)
        : fail(`${setting} is a test one, which a live install ignores. Use a live one.`);
    });
  }

  return [
    examine(
      'Public address',
      () => checkAddress(config),
      'Check PUBLIC_URL, its DNS and its proxy, and that Chapisha is running.',
    ),
    examine('Mail', () => checkMail(config), 'Check the host, port, user and password in SMTP_URL.'),
    ...apps.map(({ network, vendor, id }) =>
      service(vendor, id, networks[network].client, (client) => checkNetworkApp(client, clock())),
    ),
    examine('Meta webhook', () => describeMetaWebhook(config)),
    service('M-Pesa', 'MPESA_CONSUMER_KEY', mpesaAccount(config, origin), checkMpesa),
    service('Cards', 'PAYSTACK_SECRET_KEY', paystackAccount(config, origin), checkPaystack),
    ...examineAiSettings(config, clock),
    ...(config.IMAGE_MODEL ? [examine('AI pictures', () => checkImageModel(config))] : []),
  ];
}

async function checkAddress({ PUBLIC_URL }: Config): Promise<Verdict> {
  if (!PUBLIC_URL) return note('There is none. Set PUBLIC_URL to go live.');
  const { status, body } = await callNetwork(PUBLIC_URL, `${PUBLIC_URL}/api/site`, {});
  if (status !== 200 || !body)
    throw new Error(`${PUBLIC_URL} answered with status ${status}, and not as Chapisha`);
  return PUBLIC_URL.startsWith('https:')
    ? ok(`${PUBLIC_URL} answers.`)
    : note(`${PUBLIC_URL} answers, but the networks and M-Pesa need https.`);
}

async function checkMail(config: Config): Promise<Verdict> {
  if (!config.SMTP_URL)
    return note(
      `${sandboxIsOn(config) ? 'Simulated' : 'Without it, passwords cannot be reset, and you must vouch for each new account before it can pay or use AI or X'}. Set SMTP_URL.`,
    );
  await verifySmtp(config.SMTP_URL);
  return ok('The server accepts our login. Nothing was sent.');
}
