import { Refusal } from '#formats/refusal';
import type { BotKit } from '#engine/bot-kit';
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';

export function kitOf(game: Game): Promise<BotKit<BaseState>> {
  if (!game.loadBotKit) throw new Refusal(`${game.name} cannot be played by players’ bots.`);
  return game.loadBotKit();
}
