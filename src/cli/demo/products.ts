import type { Picture } from './pictures.ts';

export const PRODUCTS: { name: string; price: string; details: string; picture: Picture }[] = [
  { name: 'Cappuccino', price: '320', details: 'A double shot of our own roast', picture: 'latte' },
  { name: 'Masala tea', price: '180', details: 'Brewed with fresh ginger and cardamom', picture: 'chai' },
  {
    name: 'Coffee gift box',
    price: '2,400',
    details: 'Three roasts, delivered in Nairobi',
    picture: 'beans',
  },
  { name: 'Beef samosas', price: '100', details: 'Served with tamarind sauce', picture: 'mandazi' },
  { name: 'Mango smoothie', price: '380', details: 'Blended when you order', picture: 'juice' },
  { name: 'Chocolate cake', price: '420', details: 'By the slice, baked every morning', picture: 'cake' },
];
