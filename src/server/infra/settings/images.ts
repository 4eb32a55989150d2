import { oneOf, text, webAddress, wholeNumber } from './kinds.ts';

export const imageSettings = {
  IMAGE_MODEL: text,
  IMAGE_API_KEY: text,
  IMAGE_BASE_URL: webAddress.default('https://api.openai.com/v1'),
  IMAGE_QUALITY: oneOf(['low', 'medium', 'high']).default('medium'),
  IMAGE_TIMEOUT_SECONDS: wholeNumber(1, 600).default(120),
};
