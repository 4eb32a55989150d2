import { siTiktok } from 'simple-icons';

export const icon = { path: siTiktok.path, ground: 'bg-black ring-1 ring-white/20' };
