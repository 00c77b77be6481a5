// Players' bots in a crowd of zombies that cannot be thinned. `code.ts` bundles this, for its guest scripts.
import { TICKS_PER_SECOND } from '#formats/limits';
import { BotRun } from '#code/bot/bot-run';
import { Sandbox } from '#code/sandbox';
import { pick, seedRandom } from '#engine/random';
import { requireGame } from '#games/catalogue';
import { arenaOf } from '#games/zombies/rules/arena';
import { floorOf } from '#games/zombies/rules/places';
import { addZombie } from '#games/zombies/rules/spawning';
import { standardPlan } from '#runs/plan';

const SECONDS = 30;

/** How many times faster than real time the starter plays, and then the last of its steps. */
export async function botSpeeds(foes: number) {
  const game = requireGame('zombies');
  const kit = await game.loadBotKit();
  const { start } = standardPlan(game, 1, { mode: 'horde' }, [true]);
  const speeds = [];
  for (const code of [kit.starter, kit.steps.at(-1).code]) {
    const run = new BotRun(await Sandbox.create(), game, kit, start);
    run.load(code);
    const [world, random, began] = [run.recording.state, seedRandom(1), performance.now()];
    while (world.tick < SECONDS * TICKS_PER_SECOND) {
      while (world.zombies.length < foes)
        addZombie(world, 0, pick(random, floorOf(arenaOf(world))));
      world.zombies.length = foes;
      run.step();
    }
    speeds.push((SECONDS * 1000) / (performance.now() - began));
  }
  return speeds;
}
