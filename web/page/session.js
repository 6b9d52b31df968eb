// What one tab keeps for itself. It outlives a reload and a restored session, and a duplicate starts with a copy.

/** @param {string} key */
export const readSession = (key) => inSession((storage) => storage.getItem(`perceptronlab-${key}`)) ?? "";

/**
 * @param {string} key
 * @param {string} text
 */
export const writeSession = (key, text) => inSession((storage) => storage.setItem(`perceptronlab-${key}`, text));

/**
 * Session storage throws where it is blocked or full. The run on screen does not depend on it.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
