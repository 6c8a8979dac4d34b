/** Puts off `compute` until its value is first wanted, and keeps that value. */
export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}
