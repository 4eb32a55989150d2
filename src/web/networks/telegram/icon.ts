import { siTelegram } from 'simple-icons';

export const icon = { path: siTelegram.path, ground: 'bg-[#1c93d2]' };
