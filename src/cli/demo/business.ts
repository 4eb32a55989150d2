export const DAYS_OF_HISTORY = 60;

/** Named as its accounts are in the sandbox. "Mfano" is Swahili for "example". */
export const OWNER = {
  fullName: 'Amani Mfano',
  username: 'demo',
  email: 'demo@example.com',
  password: 'karibu-chapisha',
  company: 'Sample Cafe',
};

export const SHOP_ADDRESS = 'sample-cafe';

export const ACCOUNTS = [
  { platform: 'Facebook', handle: 'sample.cafe' },
  { platform: 'Instagram', handle: 'sample.cafe.photos' },
  { platform: 'X', handle: 'sample_cafe' },
];
