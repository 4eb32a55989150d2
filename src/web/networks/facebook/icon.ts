import { siFacebook } from 'simple-icons';

export const icon = { path: siFacebook.path, ground: 'bg-[#0866ff]' };
