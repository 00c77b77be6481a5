/** Input that we will not take. Its message is one sentence, fit to show as it is. */
export class Refusal extends Error {}
