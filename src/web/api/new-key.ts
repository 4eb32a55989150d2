// Not randomUUID, which a phone on plain HTTP does not have.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
