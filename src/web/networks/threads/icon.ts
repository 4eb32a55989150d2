import { siThreads } from 'simple-icons';

export const icon = { path: siThreads.path, ground: 'bg-black ring-1 ring-white/20' };
