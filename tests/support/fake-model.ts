import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach } from 'vitest';

/** An OpenAI-compatible server that gives scripted answers in turn; the last one repeats. */
export function fakeModel() {
  const model = { url: '', answers: [] as any[], requests: [] as any[] };
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const next = model.answers[Math.min(model.requests.push(body), model.answers.length) - 1];
      const answer = typeof next === 'function' ? next(body) : next;
      const {
        content,
        finish = 'stop',
        status = 200,
        error,
      } = typeof answer === 'string' ? { content: answer } : answer;
      const choices = [{ index: 0, message: { role: 'assistant', content }, finish_reason: finish }];
      response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify(error ? { error } : { choices }));
    });
  });

  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    model.url = `http://127.0.0.1:${server.address().port}/v1`;
  });
  beforeEach(() => void (model.requests = []));
  afterAll(() => void server.close());
  return model;
}
