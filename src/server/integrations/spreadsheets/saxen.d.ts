declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(event: 'closeTag' | 'cdata', listener: (nameOrText: string) => void): this;
    on(event: 'text', listener: (text: string, decode: Decode) => void): this;
    write(chunk: string): this;
    end(): unknown;
  }
}
