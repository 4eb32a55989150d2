import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';

const tensor = z.object({ shape: z.array(z.int()), data_offsets: z.tuple([z.int(), z.int()]) });
const header = z
  .object({ __metadata__: z.object({ vocabulary: z.string(), layers: z.coerce.number() }) })
  .catchall(tensor);

export type Rows = (row: number, into?: Float32Array) => Float32Array;
export type Weights = ReturnType<typeof readWeights>;

// glibc gives a freed block back to the system only if it is over 32 MB. What is never written takes no memory.
const ALWAYS_GIVEN_BACK = 33 * 1024 * 1024;

function readWhole(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const file = Buffer.allocUnsafeSlow(Math.max(fstatSync(descriptor).size, ALWAYS_GIVEN_BACK));
    return file.subarray(0, readSync(descriptor, file));
  } finally {
    closeSync(descriptor);
  }
}

/** Reads the safetensors file that training wrote. A matrix is stored as bytes, with a scale for each row. */
export function readWeights(path: string) {
  const file = readWhole(path);
  const start = 8 + file.readUInt32LE();
  const { __metadata__: about, ...tensors } = header.parse(JSON.parse(file.toString('utf8', 8, start)));

  function placeOf(name: string): [offset: number, length: number] {
    const [from, to] = tensors[name]?.data_offsets ?? [];
    if (from === undefined || to === undefined) throw new Error(`${path} has no tensor ${name}.`);
    return [file.byteOffset + start + from, to - from];
  }
  const vector = (name: string) =>
    new Float32Array(new Uint8Array(file.buffer, ...placeOf(name)).slice().buffer);

  /** Gives rows one at a time, since a whole matrix of floats takes four times the memory. */
  function rows(name: string): Rows {
    const [bytes, scales] = [new Int8Array(file.buffer, ...placeOf(name)), vector(`${name}.scale`)];
    const width = bytes.length / scales.length;
    return (row, into = new Float32Array(width)) => {
      const scale = scales[row] ?? 0;
      for (let n = 0, at = row * width; n < width; n += 1, at += 1) into[n] = (bytes[at] ?? 0) * scale;
      return into;
    };
  }

  const vocabulary = new Map(about.vocabulary.split('\t').map((piece, row) => [piece, row]));
  return { vocabulary, layers: about.layers, vector, rows };
}
