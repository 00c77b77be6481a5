// A fixed piece of work, about half a second's worth, which answers when it is done.
function stir(rounds: number): number {
  let word = 1;
  for (let left = rounds; left > 0; left--) word = Math.imul(word ^ (word >>> 15), 0x2c1b3c6d);
  return word;
}

postMessage(stir(250_000_000));
