import { z } from 'zod';

export const mediaSettings = { FFMPEG_PATH: z.string().default('ffmpeg') };
