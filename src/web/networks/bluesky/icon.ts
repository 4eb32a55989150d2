import { siBluesky } from 'simple-icons';

export const icon = { path: siBluesky.path, ground: 'bg-[#0a7aff]' };
