/** What the cache holds under the key, which is made the first time that it is asked for. */
export function cached<T>(cache: Map<string, T>, key: string, make: () => T): T {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
