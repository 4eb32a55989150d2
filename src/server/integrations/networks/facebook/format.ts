import type { Publisher } from '../publisher.ts';

/** How one kind of Facebook post is sent and found. */
export type FacebookFormat = Pick<Publisher, 'prepare' | 'publish' | 'find'>;
