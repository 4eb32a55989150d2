import { siInstagram } from 'simple-icons';

export const icon = {
  path: siInstagram.path,
  ground: 'bg-linear-to-tr from-[#f9a825] via-[#e1306c] to-[#7b3fe4]',
};
