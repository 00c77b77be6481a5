/** Input that we will not take. Its message is fit to show as it is. */
export class Refusal extends Error {
  override name = 'Refusal';
}
