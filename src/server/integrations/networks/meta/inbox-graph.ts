import { HOUR, MINUTE } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import { NoInboxAccess } from '../inbox.ts';
import type { ErrorTable } from './errors.ts';
import { graphApi, withId, type Graph, type MetaApp } from './graph.ts';
import type { Scopes } from './scopes.ts';

/** The Graph API for one part of the inbox. A token without that part's scopes can still publish. */
export function inboxGraph(app: MetaApp, name: string, purpose: string, scopes: Scopes): Graph {
  const lacking = () =>
    new NoInboxAccess(
      `Reconnect this ${name} account and allow everything, so that Chapisha may ${purpose}.`,
    );
  return graphApi(app, name, inboxErrors(name), scopes, lacking);
}

/** The Facebook Page through which the account was connected. Older connections did not store it. */
export async function pageIdOf(graph: Graph, { credentials }: Account): Promise<string> {
  return (
    credentials.extra?.pageId ?? (await graph.get(credentials.accessToken, 'me', { fields: 'id' }, withId)).id
  );
}

function inboxErrors(name: string): ErrorTable {
  const refused = (sentence: string): ErrorTable[number] => ['rejected', sentence];
  const windowClosed = refused(`${name} allows an answer only within 24 hours of the person's last message.`);
  const answered = refused('This comment has already had its one private reply.');
  const unreachable = refused(`This person cannot be sent messages on ${name} at the moment.`);
  return {
    33: refused(`It is no longer on ${name}, or this account may not see it.`),
    551: unreachable,
    613: ['retry', `${name} is limiting how often this account can be called.`, MINUTE],
    10900: answered,
    80006: ['retry', `${name} is limiting how many messages this account can send.`, HOUR],
    1545041: unreachable,
    1893063: refused('Meta has stopped this Page from sending messages for now.'),
    2018001: unreachable,
    2018108: unreachable,
    2018278: windowClosed,
    2018300: refused('Another app is handling this conversation. Answer it there.'),
    2534022: windowClosed,
    2534023: answered,
    2534025: refused('This comment cannot have a private reply. It may be over 7 days old.'),
    2534041: refused(
      'To see messages here, turn on "Allow access to messages" in the Instagram app\'s message settings.',
    ),
    2853006: refused("The person who connected this account may not manage its Page's comments or messages."),
  };
}
