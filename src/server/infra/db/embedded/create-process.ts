// The process that makes an empty database in the folder that it is given. It prints why if it cannot.
import { MemoryFS, PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { describeFsError } from './durable-pglite.ts';

const disk = new NodeFS(String(process.argv[2]));
const LITTLE_CACHE = ['-c', 'shared_buffers=4MB'];

// PGlite writes a new database straight to a MemoryFS, but to any other through several copies of an archive.
class DirectFs extends MemoryFS {
  override init = disk.init.bind(disk);
  override closeFs = disk.closeFs.bind(disk);
}

try {
  const pglite = await PGlite.create({
    fs: new DirectFs(),
    initDbStartParams: LITTLE_CACHE,
    startParams: [...PGlite.defaultStartParams, ...LITTLE_CACHE],
  });
  await pglite.close();
  process.exit(0);
} catch (error) {
  process.stdout.write(describeFsError(error as Error), () => process.exit(1));
}
