import { siWhatsapp } from 'simple-icons';

export const icon = { path: siWhatsapp.path, ground: 'bg-[#1daa61]' };
