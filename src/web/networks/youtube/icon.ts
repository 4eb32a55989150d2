import { siYoutube } from 'simple-icons';

export const icon = { path: siYoutube.path, ground: 'bg-[#ff0033]' };
