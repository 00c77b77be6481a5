/** Works something out from a record once. Content never changes, and the state stays plain data. */
export function derived<From extends object, Value>(
  make: (from: From) => Value,
): (from: From) => Value {
  const made = new WeakMap<From, Value>();
  return (from) => {
    let value = made.get(from);
    if (value === undefined) made.set(from, (value = make(from)));
    return value;
  };
}
