import type { World } from '#games/zombies/rules/world';
import type { Probe } from '../trace';

const sumOf = <Item>(items: Item[], read: (item: Item) => number) =>
  items.reduce((sum, item) => sum + read(item), 0);

export const probe: Probe<World> = (world) => {
  const eachPlayer = (read) => world.players.map(read).join('/');
  return {
    wave: world.wave.number,
    toCome: world.wave.toCome,
    kills: world.kills,
    x: eachPlayer(({ x }) => x.toFixed(2)),
    y: eachPlayer(({ y }) => y.toFixed(2)),
    lives: eachPlayer(({ lives }) => lives),
    weapon: eachPlayer(({ weapon }) => world.content.weapons[weapon].id),
    ammo: eachPlayer(({ ammo }) => sumOf(ammo, Number)),
    cards: eachPlayer(({ cards }) => sumOf(cards, Number)),
    zombies: world.zombies.length,
    zombiesX: sumOf(world.zombies, ({ x }) => x),
    zombiesY: sumOf(world.zombies, ({ y }) => y),
    health: sumOf(world.zombies, ({ health }) => health),
    shots: world.shots.length,
    spits: world.spits.length,
    fires: world.fires.length,
    crates: world.crates.length,
    barrels: world.barrels.length,
    barrelsXY: sumOf(world.barrels, ({ x, y }) => x + y),
  };
};

export const format2Probe: Probe<World> = (world) => {
  const eachPlayer = (read) => world.players.map(read).join('/');
  const placesOf = (things) => sumOf(things, ({ x, y }) => x + y);
  return {
    ...probe(world),
    random: world.random.words[0],
    hand: eachPlayer(({ cards }) => cards.reduce((sum, held, card) => sum + held * (card + 1), 0)),
    rollRest: eachPlayer(({ rollRestTicks }) => rollRestTicks),
    event: world.event ? world.content.events[world.event.event].id : '-',
    held: sumOf(world.event?.sites ?? [], ({ heldTicks }) => heldTicks),
    gong: world.wave.isHurried ? 'struck' : (world.wave.gong?.heldTicks ?? '-'),
    hazardTicks: world.hazardTicks,
    shotsXY: placesOf(world.shots),
    strikesXY: placesOf(world.strikes),
    helpersXY: placesOf([...world.helpers, ...world.mines, ...world.flares]),
  };
};
