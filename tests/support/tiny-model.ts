const WIDTH = 32;
const TYPES = { u32: 4, i32: 5, f32: 6, text: 8, list: 9 };

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const WRITERS = { u32, i32: u32, f32, text };

function field(name: string, type: keyof typeof WRITERS, value: any): Buffer {
  const write = (one: never) => WRITERS[type](one);
  return Buffer.concat(
    Array.isArray(value)
      ? [text(name), u32(TYPES.list), u32(TYPES[type]), u64(value.length), ...value.map(write)]
      : [text(name), u32(TYPES[type]), write(value)],
  );
}

/**
 * A real GGUF file of 100 kB for llama.cpp to run. Left free it writes the letter "a" without end, so any shape in
 * its answer comes from the grammar. With `ends`, each string that it is asked for is "Karibu".
 */
export function tinyModel({ ends = false } = {}): Buffer {
  const bytes = Array.from(
    { length: 256 },
    (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
  );
  const tokens = ['<unk>', '<s>', '</s>', ...bytes, ...(ends ? ['"Karibu"'] : [])];
  const favourites = { [3 + 'a'.charCodeAt(0)]: 1, ...(ends && { [tokens.length - 1]: 2 }) };
  const fields = [
    field('general.architecture', 'text', 'llama'),
    ...Object.entries({
      context_length: 4096,
      embedding_length: WIDTH,
      feed_forward_length: WIDTH,
      block_count: 1,
      'attention.head_count': 1,
    }).map(([name, value]) => field(`llama.${name}`, 'u32', value)),
    field('llama.attention.layer_norm_rms_epsilon', 'f32', 1e-5),
    field('tokenizer.ggml.model', 'text', 'llama'),
    field('tokenizer.ggml.tokens', 'text', tokens),
    field(
      'tokenizer.ggml.token_type',
      'i32',
      tokens.map((_, id) => [2, 3, 3][id] ?? (id < 259 ? 6 : 1)),
    ),
  ];

  const tensor = (name: string, rows: number, valueIn: (row: number) => number) => ({
    name: `${name}.weight`,
    shape: rows === 1 ? [WIDTH] : [WIDTH, rows],
    data: Buffer.from(
      Float32Array.from({ length: rows * WIDTH }, (_, at) => valueIn(Math.floor(at / WIDTH))).buffer,
    ),
  });
  const tensors = [
    tensor('token_embd', tokens.length, () => 1),
    tensor('output', tokens.length, (id) => favourites[id] ?? 0),
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => tensor(name, 1, () => 1)),
    ...['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'].map((name) =>
      tensor(`blk.0.${name}`, WIDTH, () => 0),
    ),
  ];
  let offset = 0;
  const entries = tensors.flatMap(({ name, shape, data }) => {
    offset += data.length;
    return [text(name), u32(shape.length), ...shape.map(u64), u32(0), u64(offset - data.length)];
  });
  const head = Buffer.concat([
    Buffer.from('GGUF'),
    u32(3),
    u64(tensors.length),
    u64(fields.length),
    ...fields,
    ...entries,
  ]);
  return Buffer.concat([head, Buffer.alloc(-head.length & 31), ...tensors.map(({ data }) => data)]);
}
