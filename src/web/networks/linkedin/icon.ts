// simple-icons has no mark for LinkedIn, so these are two plain letters.
export const icon = {
  path: 'M4 1a3 3 0 1 0 0 6 3 3 0 0 0 0-6M1.5 9h5v14h-5M9 9h5v2c2-4 9-3 9 3v9h-5v-8c0-3-4-3-4 0v8H9',
  ground: 'bg-[#0a66c2]',
};
