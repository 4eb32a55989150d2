// The process that cleans one large picture, and gives all its memory back by ending.
import { cleanImage } from './clean-image.ts';
import type { ImageFormat } from './file-formats.ts';
import type { ReceivedFile } from './receive-files.ts';
import { refusalOf } from './refusals.ts';

export type Outcome =
  | { cleaned: Awaited<ReturnType<typeof cleanImage>> }
  | { refusal: { status: number; code: string; message: string } };

const file = JSON.parse(String(process.argv[2])) as ReceivedFile<ImageFormat>;
const outcome: Outcome = await cleanImage(file).then(
  (cleaned) => ({ cleaned }),
  (error: unknown) => {
    const { status, code, message } = refusalOf(file.name, error);
    return { refusal: { status, code, message } };
  },
);
// The decoders print their complaints, so the outcome is the last line.
console.log(`\n${JSON.stringify(outcome)}`);
