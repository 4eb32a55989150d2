import { z } from 'zod';

const MESSAGE = 'must be a price in US dollars from 0 to 1000';
const price = z.coerce.number(MESSAGE).min(0, MESSAGE).max(1000, MESSAGE);

export const spendSettings = {
  // What the text model charges for a million tokens; by default 1 and 5, and 0 for a local model.
  AI_INPUT_USD_PER_MILLION: price.optional(),
  AI_OUTPUT_USD_PER_MILLION: price.optional(),
  // What the image model charges for one picture.
  AI_PICTURE_USD: price.default(0.053),
};
