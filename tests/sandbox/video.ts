import { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Mp4OutputFormat, Output } from 'mediabunny';

const AVC_RECORD = Buffer.from(
  '0142c01fffe100196742c01fda022079efc044000003000400000300f03c60ca8001000468ce0fc8',
  'hex',
);

/** An MP4 with a sound header and empty frames, padded with a `free` box to `bytes`. */
export async function video({ seconds = 4, bytes = 20_000 } = {}): Promise<Buffer> {
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const source = new EncodedVideoPacketSource('avc');
  output.addVideoTrack(source, { frameRate: 30 });
  await output.start();
  const decoderConfig = { codec: 'avc1.42c01f', codedWidth: 540, codedHeight: 960, description: AVC_RECORD };
  for (let frame = 0; frame < seconds * 30; frame += 1) {
    await source.add(new EncodedPacket(Uint8Array.of(0, 0, 0, 1, 0x65), 'key', frame / 30, 1 / 30), {
      decoderConfig,
    });
  }
  await output.finalize();
  const movie = Buffer.from(output.target.buffer ?? new ArrayBuffer(0));
  const padding = Buffer.alloc(bytes - movie.length, 'pad');
  padding.writeUInt32BE(padding.length);
  padding.write('free', 4);
  return Buffer.concat([movie, padding]);
}

export function putChunk(url: string, file: Buffer, first: number, end: number, headers = {}) {
  return fetch(url, {
    method: 'PUT',
    redirect: 'manual',
    headers: {
      'content-type': 'video/mp4',
      'content-range': `bytes ${first}-${end - 1}/${file.length}`,
      ...headers,
    },
    body: new Uint8Array(file.subarray(first, end)),
  });
}
