import { readFileSync } from 'node:fs';
import { z } from 'zod';

const tensor = z.object({ shape: z.array(z.int()), data_offsets: z.tuple([z.int(), z.int()]) });
const header = z
  .object({ __metadata__: z.object({ vocabulary: z.string(), layers: z.coerce.number() }) })
  .catchall(tensor);

export type Weights = ReturnType<typeof readWeights>;

/** Reads the safetensors file that training wrote. A matrix is stored as bytes, with a scale for each row. */
export function readWeights(path: string) {
  const file = readFileSync(path);
  const start = 8 + file.readUInt32LE();
  const { __metadata__: about, ...tensors } = header.parse(JSON.parse(file.toString('utf8', 8, start)));

  function bytesOf(name: string): ArrayBuffer {
    const [from, to] = tensors[name]?.data_offsets ?? [];
    if (from === undefined || to === undefined) throw new Error(`${path} has no tensor ${name}.`);
    return new Uint8Array(file.subarray(start + from, start + to)).buffer;
  }
  const vector = (name: string) => new Float32Array(bytesOf(name));

  /** Gives rows one at a time, since a request needs few of the vocabulary's. */
  function rows(name: string): (row: number) => Float32Array {
    const [bytes, scales] = [new Int8Array(bytesOf(name)), vector(`${name}.scale`)];
    const width = bytes.length / scales.length;
    return (row) => {
      const scale = scales[row] ?? 0;
      return new Float32Array(bytes.subarray(row * width, (row + 1) * width)).map((byte) => byte * scale);
    };
  }

  function matrix(name: string): Float32Array {
    const [height = 0, width = 0] = tensors[name]?.shape ?? [];
    const [rowOf, whole] = [rows(name), new Float32Array(height * width)];
    for (let row = 0; row < height; row += 1) whole.set(rowOf(row), row * width);
    return whole;
  }

  const vocabulary = new Map(about.vocabulary.split('\t').map((piece, row) => [piece, row]));
  return { vocabulary, layers: about.layers, vector, rows, matrix };
}
