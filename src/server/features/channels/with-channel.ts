import { hasRemedy, NetworkError } from '../../integrations/networks/outcome.ts';
import type { Services } from '../services.ts';
import type { Channel } from './channels.ts';
import { expiresSoon, openConnection, refreshConnection, type Connection } from './connection.ts';

/**
 * The channel's tokens are dead. It holds the channel as it was read, so that tokens stored since then are not
 * marked as dead.
 */
export class DeadConnection extends NetworkError {
  readonly channel: Channel;

  constructor(channel: Channel, message: string) {
    super('reconnect', message);
    this.channel = channel;
  }
}

/**
 * Calls a network with a channel's tokens, refreshing them when they are about to run out, and once
 * more if the network refuses them. So `work` may run twice, but only after a refusal that had no effect.
 */
export async function withChannel<Result>(
  services: Services,
  channel: Channel,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  let connection: Connection | undefined;
  try {
    if (channel.status !== 'active')
      throw new NetworkError('reconnect', 'This account must be connected again.');
    connection = openConnection(services, channel);
    if (expiresSoon(connection, services.clock())) connection = await refreshConnection(services, connection);
    try {
      return await work(connection);
    } catch (error) {
      if (!hasRemedy(error, 'reconnect') || !connection.client.auth.refresh) throw error;
    }
    connection = await refreshConnection(services, connection);
    return await work(connection);
  } catch (error) {
    throw hasRemedy(error, 'reconnect')
      ? new DeadConnection(connection?.channel ?? channel, error.message)
      : error;
  }
}
