/** Each has a contrast of 3:1 or more on both the light and the dark card. */
const PALETTE = [
  { colour: '#dd5a1a', swatch: 'bg-[#dd5a1a]' },
  { colour: '#12968a', swatch: 'bg-[#12968a]' },
  { colour: '#6f74e8', swatch: 'bg-[#6f74e8]' },
  { colour: '#b5830a', swatch: 'bg-[#b5830a]' },
  { colour: '#d2528e', swatch: 'bg-[#d2528e]' },
] as const;

export const paint = (index: number) => PALETTE[index % PALETTE.length] ?? PALETTE[0];

export const SERIES = [
  { key: 'likes', label: 'Likes', dashes: undefined, ...paint(0) },
  { key: 'shares', label: 'Shares', dashes: '7 5', ...paint(1) },
  { key: 'comments', label: 'Comments', dashes: '1 5', ...paint(2) },
] as const;
