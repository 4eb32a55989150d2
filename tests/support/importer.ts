import type { testApp } from './app.ts';

/** Users who import files, and the worker that saves them. */
export function importers(app: ReturnType<typeof testApp>) {
  const work = (stop?: AbortController) => app.runJobs('run-import', stop?.signal);

  async function userWith(...platforms: string[]) {
    const user = await app.connectedUser(...platforms);
    function send(key: string, file: string | Uint8Array, query = {}) {
      const body = new FormData();
      body.append('file', new Blob([file]), 'posts.csv');
      return user.attempt(key, { body, query });
    }
    const start = async (file, query?) => (await send('POST /api/imports', file, query)).body;
    return {
      ...user,
      send,
      start,
      preview: async (file, query?) => (await send('POST /api/imports/preview', file, query)).body,
      async importAll(file, query?) {
        const started = await start(file, query);
        await work();
        return started;
      },
    };
  }

  return { work, userWith };
}
