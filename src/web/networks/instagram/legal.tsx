// Facebook's privacy clause covers both.
export const clauses = {
  terms: <a href="https://help.instagram.com/581066165581870">Instagram's terms</a>,
};
