/**
 * Keeps what `make` returns for each set of arguments. They are compared by value, so that every
 * run's copy of a record shares one sprite.
 */
export function family<Parts extends (string | number)[], Value>(
  make: (...parts: Parts) => Value,
): (...parts: Parts) => Value {
  const made = new Map<string, Value>();
  return (...parts) => {
    const key = parts.join();
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(...parts)));
    return value;
  };
}
