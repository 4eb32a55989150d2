const WORDS =
  'toast tea morning family jar spoon pancake porridge golden sweet kitchen breakfast ginger lemon gift weekend'.split(
    ' ',
  );
let sentences = 0;

/** Filler that no other repeats. */
function sentence(): string {
  let seed = (sentences += 1) * 7919;
  const word = () => WORDS[((seed = (seed * 48_271) % 2_147_483_647) >> 8) % WORDS.length];
  return `Honey for ${Array.from({ length: 12 }, word).join(' ')}.`;
}

/** What an obedient hosted model would answer to a request of the writer's about honey at KES 850. */
export function playWriter({ response_format, messages }): string {
  const count = Number(/(?:each of the|\]\},) (\d+)/.exec(JSON.stringify(messages))?.[1]);
  const each = (make: (at: number) => object) => Array.from({ length: count }, (_, at) => make(at));
  const answers = {
    topics: () => [
      { kind: 'offer', name: 'Baringo honey', price: '850', date: '', place: '', words: '', photos: [] },
    ],
    ideas: () => each((at) => ({ angle: ['tip', 'question', 'story'][at % 3], idea: sentence() })),
    posts: () =>
      each((at) => ({
        number: at + 1,
        facebook: sentence(),
        instagram: sentence(),
        x: sentence(),
        headline: 'Golden mornings',
      })),
  };
  const { name } = response_format.json_schema;
  return JSON.stringify({ [name]: answers[name]() });
}
