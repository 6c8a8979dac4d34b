/** Unlike `Promise.all`, a failure of one does not leave the other running behind the caller. */
export async function allSettledOrThrow<A, B>(a: Promise<A>, b: Promise<B>): Promise<[A, B]> {
  await Promise.allSettled([a, b]);
  return [await a, await b];
}
