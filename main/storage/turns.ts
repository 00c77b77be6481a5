/** Runs asynchronous jobs one at a time, in the order that they were given. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
