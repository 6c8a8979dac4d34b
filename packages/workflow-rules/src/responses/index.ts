export { cachedCallAt, type CacheContext } from "./calls.js";
export { capVerbosity } from "./caps.js";
export { compactMarkdown } from "./compact.js";
export { servedReplyOf } from "./serve.js";
export { cacheKey, cacheLookup, cacheStore, type CachedCall } from "./store.js";
