import type { Llama, LlamaGrammar } from 'node-llama-cpp';

/** The library's grammar for a schema, less its indentation and closing blank lines: each would cost a token. */
export async function compactGrammar(llama: Llama, schema: Record<string, unknown>): Promise<LlamaGrammar> {
  const { grammar } = await llama.createGrammarForJsonSchema(schema as { type: 'object' });
  return llama.createGrammar({
    grammar: grammar
      .replaceAll(/^(whitespace-\S+ ::=).*$/gm, '$1 ""')
      .replaceAll(/^(comma-whitespace-\S+ ::=).*$/gm, '$1 "," [ ]?')
      .replace(String.raw` "\n\n\n\n" [\n]*`, ''),
  });
}
