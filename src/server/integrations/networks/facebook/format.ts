import type { NetworkClient } from '../client.ts';

/** How one kind of Facebook post is sent and found. */
export type FacebookFormat = Pick<NetworkClient, 'prepare' | 'publish' | 'find'>;
