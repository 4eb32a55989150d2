// A BERT encoder's forward pass. The packages that would run it are each larger than the rest of the install.
import type { Rows, Weights } from './weights.ts';

const WIDTH = 384;
const HEAD = 32;

type Step = (rows: Float32Array) => Float32Array;

/** Multiplies four rows by two outputs at once, so that each value that is loaded is used several times. Both counts must divide so. */
function multiply(x: Float32Array, rowOf: Rows, bias: Float32Array): Float32Array {
  const outputs = bias.length;
  const [first, second] = [rowOf(0), rowOf(1)];
  const inputs = first.length;
  const y = new Float32Array((x.length / inputs) * outputs);
  for (let out = 0; out < outputs; out += 2) {
    rowOf(out, first);
    rowOf(out + 1, second);
    for (let row = 0, at = out; row < x.length; row += 4 * inputs, at += 4 * outputs) {
      let a0 = 0,
        a1 = 0,
        b0 = 0,
        b1 = 0,
        c0 = 0,
        c1 = 0,
        d0 = 0,
        d1 = 0;
      for (let i = row, w = 0, end = row + inputs; i < end; i += 1, w += 1) {
        const w0 = first[w] ?? 0,
          w1 = second[w] ?? 0;
        const a = x[i] ?? 0,
          b = x[i + inputs] ?? 0,
          c = x[i + 2 * inputs] ?? 0,
          d = x[i + 3 * inputs] ?? 0;
        a0 += a * w0;
        a1 += a * w1;
        b0 += b * w0;
        b1 += b * w1;
        c0 += c * w0;
        c1 += c * w1;
        d0 += d * w0;
        d1 += d * w1;
      }
      [a0, a1, b0, b1, c0, c1, d0, d1].forEach((sum, n) => {
        y[at + (n >> 1) * outputs + (n & 1)] = sum + (bias[out + (n & 1)] ?? 0);
      });
    }
  }
  return y;
}

function normalise(x: Float32Array, gain: Float32Array, bias: Float32Array): Float32Array {
  for (let at = 0; at < x.length; at += WIDTH) {
    const row = x.subarray(at, at + WIDTH);
    const mean = row.reduce((sum, value) => sum + value) / WIDTH;
    const spread = Math.sqrt(row.reduce((sum, value) => sum + (value - mean) ** 2, 0) / WIDTH + 1e-12);
    row.set(row.map((value, n) => ((value - mean) / spread) * (gain[n] ?? 0) + (bias[n] ?? 0)));
  }
  return x;
}

export function softmax(scores: Float32Array): Float32Array {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const sum = powers.reduce((all, power) => all + power);
  return powers.map((power) => power / sum);
}

function attend(query: Float32Array, key: Float32Array, value: Float32Array, count: number): Float32Array {
  const y = new Float32Array(query.length);
  const scores = new Float32Array(count);
  for (let at = 0; at < count * WIDTH; at += HEAD) {
    const head = at % WIDTH;
    for (let other = 0; other < count; other += 1) {
      let sum = 0;
      for (let n = 0; n < HEAD; n += 1) sum += (query[at + n] ?? 0) * (key[other * WIDTH + head + n] ?? 0);
      scores[other] = sum / Math.sqrt(HEAD);
    }
    softmax(scores).forEach((share, other) => {
      for (let n = 0; n < HEAD; n += 1)
        y[at + n] = (y[at + n] ?? 0) + share * (value[other * WIDTH + head + n] ?? 0);
    });
  }
  return y;
}

const gelu = (x: number) => x / (1 + Math.exp(-1.595_769 * (x + 0.044_715 * x * x * x)));
const sum = (a: Float32Array, b: Float32Array) => a.map((value, at) => value + (b[at] ?? 0));

export interface Token {
  piece: number;
  isCapital: boolean;
}

/** Gives each token's scores. */
export function networkOf({ layers, vector, rows }: Weights): (tokens: Token[]) => Float32Array[] {
  function linear(name: string): Step {
    const [weight, bias] = [rows(`${name}.weight`), vector(`${name}.bias`)];
    return (x) => multiply(x, weight, bias);
  }
  function norm(name: string): Step {
    const [gain, bias] = [vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`)];
    return (x) => normalise(x, gain, bias);
  }
  function layer(name: string) {
    const part = (of: string) => linear(`${name}.attention.self.${of}`);
    const [query, key, value] = [part('query'), part('key'), part('value')];
    const [mix, normMixed] = [linear(`${name}.attention.output.dense`), norm(`${name}.attention.output`)];
    const [widen, narrow] = [linear(`${name}.intermediate.dense`), linear(`${name}.output.dense`)];
    const normOutput = norm(`${name}.output`);
    return (x: Float32Array, count: number) => {
      const mixed = normMixed(sum(x, mix(attend(query(x), key(x), value(x), count))));
      return normOutput(sum(mixed, narrow(widen(mixed).map(gelu))));
    };
  }
  const table = (of: string) => rows(`embeddings.${of}_embeddings.weight`);
  const [ofPiece, ofPlace, ofCase] = [table('word'), table('position'), table('token_type')];
  const stack = Array.from({ length: layers }, (_, at) => layer(`encoder.layer.${at}`));
  const [normInput, marks] = [norm('embeddings'), linear('marks')];

  return (tokens) => {
    const padded = Math.ceil(tokens.length / 4) * 4;
    const input = new Float32Array(padded * WIDTH);
    for (const [at, { piece, isCapital }] of tokens.entries())
      input.set(sum(sum(ofPiece(piece), ofPlace(at)), ofCase(Number(isCapital))), at * WIDTH);
    const scores = marks(stack.reduce((x, step) => step(x, tokens.length), normInput(input)));
    const each = scores.length / padded;
    return tokens.map((_, at) => scores.subarray(at * each, (at + 1) * each));
  };
}
