import { existsSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import type { BuiltIn } from '../../../../contract/admin-ai.ts';
import { formatGb } from '../../../../domain/site/ai-providers.ts';
import { SECOND } from '../../../../domain/time/durations.ts';
import type { Config } from '../../../infra/config.ts';
import { freeBytes, RESERVED_BYTES } from '../../../infra/disk.ts';
import { AppError, codeOf, conflict, rootMessage } from '../../../infra/errors.ts';
import type { Log } from '../../../infra/log.ts';
import { BUILT_IN_MODELS, memoryNeed, modelPath, modelsFolder, type BuiltInModel } from './catalogue.ts';
import {
  addressOf,
  checksumOf,
  describeFile,
  downloadFailed,
  fetchRest,
  hubFile,
  type HubFile,
} from './hub.ts';
import { memoryForModels } from './machine.ts';

// Servers may share a folder. A killed one's lock goes stale, and the next waits that out.
const LOCK = { realpath: false, stale: 10 * SECOND };
const LOCK_TRIES = 12;

export type Downloads = ReturnType<typeof createDownloads>;
type Progress = Pick<BuiltIn, 'state' | 'bytes' | 'receivedBytes' | 'problem'>;

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/**
 * Fetches built-in models. All that a download needs to go on is on disk: the partial file, and a record of its
 * version.
 */
export function createDownloads({ DATA_DIR, AI_HUB_URL }: Config, log: Log) {
  const running = new Map<string, { abort: AbortController; ended: Promise<void> }>();
  const problems = new Map<string, string>();

  function pathsOf({ id }: BuiltInModel) {
    const whole = modelPath(DATA_DIR, id);
    return { whole, part: `${whole}.part`, order: `${whole}.json` };
  }

  const orderOf = (model: BuiltInModel) =>
    readFile(pathsOf(model).order, 'utf8')
      .then((text) => hubFile.parse(JSON.parse(text)))
      .catch(() => undefined);

  async function discard(model: BuiltInModel): Promise<void> {
    const { part, order } = pathsOf(model);
    for (const path of [order, part]) await rm(path, { force: true });
  }

  async function fetchFile(model: BuiltInModel, file: HubFile, abort: AbortController): Promise<void> {
    const { whole, part, order } = pathsOf(model);
    const release = await lockfile.lock(whole, { ...LOCK, onCompromised: () => abort.abort() });
    try {
      if (existsSync(whole)) return;
      if ((await orderOf(model))?.sha256 !== file.sha256) await discard(model);
      await writeFile(order, JSON.stringify(file));
      await fetchRest(addressOf(AI_HUB_URL, model, file.commit), part, file.bytes, abort.signal);
      if ((await checksumOf(part, abort.signal)) !== file.sha256) {
        await discard(model);
        throw downloadFailed('The file did not match its checksum, so it was deleted. Download it again.');
      }
      await rename(part, whole);
      await discard(model);
    } finally {
      await release().catch(() => {});
    }
  }

  async function fetchInTurn(model: BuiltInModel, file: HubFile, abort: AbortController): Promise<void> {
    for (let tries = LOCK_TRIES; tries > 0; tries -= 1) {
      try {
        return await fetchFile(model, file, abort);
      } catch (error) {
        if (codeOf(error) !== 'ELOCKED') throw error;
        await setTimeout(SECOND, undefined, { signal: abort.signal });
      }
    }
  }

  function run(model: BuiltInModel, file: HubFile): void {
    if (running.has(model.id)) return;
    problems.delete(model.id);
    const abort = new AbortController();
    const ended = fetchInTurn(model, file, abort)
      .catch((error: unknown) => {
        if (abort.signal.aborted) return;
        problems.set(model.id, rootMessage(error));
        log.warn(`${model.name} was not downloaded. ${rootMessage(error)}`);
      })
      .finally(() => running.delete(model.id));
    running.set(model.id, { abort, ended });
  }

  async function halt({ id }: BuiltInModel): Promise<void> {
    running.get(id)?.abort.abort();
    await running.get(id)?.ended;
  }

  async function checkRoom(model: BuiltInModel, bytes: number): Promise<void> {
    const toCome = bytes - sizeOf(pathsOf(model).part);
    const free = Math.max(0, (await freeBytes(modelsFolder(DATA_DIR))) - RESERVED_BYTES);
    if (toCome > free) {
      const message = `${model.name} needs ${formatGb(toCome)} of disk, and ${formatGb(free)} is free.`;
      throw new AppError(507, 'disk_full', message);
    }
    const [needed, memory] = [memoryNeed(model, bytes), memoryForModels()];
    if (needed > memory) {
      const message = `${model.name} needs ${formatGb(needed)} of memory, and this server can spare ${formatGb(memory)}.`;
      throw conflict('too_little_memory', message);
    }
  }

  const has = (model: BuiltInModel) => existsSync(pathsOf(model).whole);

  return {
    has,

    /** Returns once the checks have passed; the file comes in the background. */
    async start(model: BuiltInModel): Promise<void> {
      if (has(model) || running.has(model.id)) return;
      const file = await describeFile(AI_HUB_URL, model);
      await mkdir(modelsFolder(DATA_DIR), { recursive: true });
      await checkRoom(model, file.bytes);
      run(model, file);
    },

    /** Resumes the downloads that the last run of Chapisha left unfinished. */
    async resume(): Promise<void> {
      for (const model of BUILT_IN_MODELS) {
        const order = await orderOf(model);
        if (order) run(model, order);
      }
    },

    async progressOf(model: BuiltInModel): Promise<Progress> {
      const { whole, part } = pathsOf(model);
      const order = await orderOf(model);
      const isRunning = running.has(model.id) || (order && (await lockfile.check(whole, LOCK)));
      if (has(model))
        return { state: 'ready', bytes: sizeOf(whole), receivedBytes: sizeOf(whole), problem: null };
      const sizes = { bytes: order?.bytes ?? model.bytes, receivedBytes: sizeOf(part) };
      if (isRunning)
        return {
          ...sizes,
          state: sizes.receivedBytes < sizes.bytes ? 'downloading' : 'checking',
          problem: null,
        };
      return { ...sizes, state: order ? 'stopped' : 'absent', problem: problems.get(model.id) ?? null };
    },

    async remove(model: BuiltInModel): Promise<void> {
      const { whole } = pathsOf(model);
      await halt(model);
      problems.delete(model.id);
      await discard(model);
      // Another server that is fetching it stops when it misses its lock.
      for (const path of [whole, `${whole}.lock`]) await rm(path, { force: true, recursive: true });
    },

    async stop(): Promise<void> {
      await Promise.all(BUILT_IN_MODELS.map(halt));
    },
  };
}
