// Only these parts are imported, since the whole library is twice their size.

declare module 'twitter-text/dist/extractUrlsWithIndices.js' {
  export { extractUrlsWithIndices as default } from 'twitter-text';
}
declare module 'twitter-text/dist/extractMentions.js' {
  export { extractMentions as default } from 'twitter-text';
}
declare module 'twitter-text/dist/extractCashtags.js' {
  export { extractCashtags as default } from 'twitter-text';
}
