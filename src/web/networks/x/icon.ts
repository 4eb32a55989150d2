import { siX } from 'simple-icons';

export const icon = { path: siX.path, ground: 'bg-black ring-1 ring-white/20' };
