// The levels that come with the game, as the strokes that make them. A place is ticks, then across.
import type { Step } from '#games/edits';
import { afterSteps, changed, drag } from '#games/edits';
import type { NamedLevel } from '#games/levels';
import { changeSelected, layHunter, layPickup, layRocks, laySquad } from './edits';
import type { Level, Squad } from './level';
import { BLANK } from './level';

type Steps = Step<Level>[];
const [LEFT, RIGHT] = [-40, 1000];

function wave(name: string, advice: string, earnsMod: boolean, ...parts: Steps[]): Steps {
  const turnPage: Step<Level> = (draft) => ({
    ...changed(draft, { waves: [...draft.level.waves, { name, advice, earnsMod, things: [] }] }),
    page: draft.level.waves.length,
  });
  return [turnPage, ...parts.flat()];
}

/** For one on a rail, `down` is how far down its side it comes in, out of 960. */
function squad(
  size: number,
  enemy: string,
  shape: Squad['shape'],
  ticks: number,
  across: number,
  down?: number,
): Steps {
  const settings = { size, shape, ...(down !== undefined && { across: down }) };
  return [drag(laySquad(enemy), ticks, across), (draft) => changeSelected(draft, settings)];
}

function gift(pickup: string, ticks: number, across: number): Steps {
  return [drag(layPickup, ticks, across), (draft) => changeSelected(draft, { pickup })];
}

const boulders = (...places: number[]): Steps => [drag(layRocks(3), ...places)];
const rocks = (...places: number[]): Steps => [drag(layRocks(2), ...places)];
const hunter = (ticks: number): Steps => [drag(layHunter, ticks, 480)];

/** It slopes back from a gap. */
function wall(ticks: number, gap: number): Steps {
  return [
    ...boulders(ticks, gap - 115, ticks + 30, 30),
    ...boulders(ticks, gap + 115, ticks + 30, 930),
  ];
}

function made(settings: Partial<Level>, ...waves: Steps[]): Level {
  return afterSteps({ ...BLANK, ...settings, waves: [] }, waves.flat());
}

// prettier-ignore
export const SHIPPED: NamedLevel<Level>[] = [
  { name: 'Needle’s Eye', blurb: 'Walls of boulders, each with one gap, and something waiting in it.',
    level: made({ sector: 'belt', boss: 'grinder', startMods: 1, pace: 1.1 },
      wave('Thread It', 'Fly the gaps, or blast your own', true,
        wall(30, 480), squad(5, 'drifter', 'column', 110, 480), wall(340, 250), squad(5, 'drifter', 'column', 420, 230),
        wall(650, 710), squad(5, 'weaver', 'column', 730, 750), wall(960, 330), gift('shield', 900, 330),
        squad(13, 'drifter', 'vee', 1100, 560)),
      wave('The Canyon', 'Stay between the walls', true,
        boulders(30, 300, 300, 130, 650, 480, 1000, 160), boulders(30, 760, 300, 600, 650, 900, 1000, 640),
        squad(5, 'drifter', 'vee', 120, 470), squad(2, 'geode', 'line', 330, 380), gift('rapid', 480, 540),
        squad(9, 'chip', 'ring', 580, 690), squad(3, 'borer', 'line', 900, 480), squad(30, 'mite', 'cloud', 1080, 400)),
      wave('Gatekeepers', 'Steel plugs each gap', true,
        wall(30, 700), squad(1, 'bulwark', 'line', 30, 700), squad(3, 'chaser', 'line', 200, LEFT),
        wall(400, 260), squad(1, 'bulwark', 'line', 400, 260), squad(3, 'chaser', 'line', 570, RIGHT), gift('pierce', 600, 480),
        wall(770, 480), squad(3, 'bulwark', 'vee', 860, 480), rocks(1100, 60, 1250, 380), rocks(1100, 900, 1250, 580),
        squad(6, 'borer', 'gate', 1330, 480))) },
  { name: 'Crossfire', blurb: 'Nothing comes from ahead. Watch both sides, and let the flares help.',
    level: made({ sector: 'forge', hazard: 'flares', boss: 'phoenix', startMods: 1, pace: 1.4 },
      wave('Left, Right', 'Darts take turns, lower each time', true,
        ...[0, 1, 2, 3, 4, 5].map((turn) => squad(6, 'dart', 'column', 40 + turn * 130, turn % 2 ? RIGHT : LEFT, 120 + turn * 145)),
        squad(7, 'weaver', 'vee', 850, LEFT, 300), squad(7, 'weaver', 'vee', 950, RIGHT, 660), gift('shield', 900, 480),
        squad(4, 'dart', 'gate', 1200, LEFT, 480), squad(4, 'dart', 'gate', 1200, RIGHT, 480)),
      wave('The Vice', 'Cut a hole before the walls meet', true,
        squad(36, 'cinder', 'curtain', 30, LEFT, 480), squad(36, 'cinder', 'curtain', 30, RIGHT, 480),
        squad(5, 'gunner', 'line', 250, LEFT, 250), squad(5, 'gunner', 'line', 350, RIGHT, 700), gift('pierce', 420, 480),
        squad(9, 'drifter', 'line', 700, LEFT, 480), squad(9, 'drifter', 'line', 700, RIGHT, 480),
        squad(50, 'cinder', 'curtain', 1050, LEFT, 480), squad(50, 'cinder', 'curtain', 1050, RIGHT, 480)),
      wave('Broadsides', 'Guns dig in along both walls', true,
        squad(3, 'bombard', 'line', 30, LEFT, 480), squad(4, 'marksman', 'gate', 120, RIGHT, 480),
        squad(5, 'dart', 'vee', 400, LEFT, 480), gift('pulse', 500, 480), squad(4, 'wasp', 'line', 620, RIGHT),
        squad(2, 'pinwheel', 'gate', 850, LEFT, 480), squad(7, 'dart', 'slant', 1050, RIGHT, 480),
        squad(40, 'mite', 'cloud', 1250, LEFT, 480), squad(40, 'mite', 'cloud', 1250, RIGHT, 480))) },
  { name: 'Slow Dance', blurb: 'Each hunter slows the swarm. Keep it alive, and reap.',
    level: made({ sector: 'horizon', hazard: 'well', boss: 'leviathan', startMods: 2, pace: 1.6 },
      wave('Too Fast', 'Everything here is in a hurry', true,
        squad(14, 'drifter', 'ring', 30, 260), squad(14, 'drifter', 'ring', 200, 700), squad(9, 'weaver', 'column', 400, 480),
        squad(6, 'gunner', 'gate', 520, 480), squad(17, 'drifter', 'line', 700, 480), squad(6, 'dart', 'line', 850, 300), squad(6, 'dart', 'line', 950, 660),
        gift('shield', 1000, 480)),
      wave('Waltz', 'Spare the hunter until the rings are gone', true,
        hunter(0), squad(16, 'drifter', 'ring', 20, 200), squad(16, 'drifter', 'ring', 20, 760), squad(12, 'weaver', 'ring', 200, 480),
        squad(60, 'cinder', 'curtain', 420, 480), squad(4, 'pinwheel', 'gate', 110, 480), squad(8, 'gunner', 'gate', 520, 480), squad(15, 'drifter', 'vee', 620, 480)),
      wave('Tarantella', 'One more partner, and a full floor', true,
        hunter(0), squad(100, 'cinder', 'curtain', 90, 480), gift('rapid', 240, 480), squad(8, 'dart', 'gate', 300, 480),
        squad(70, 'mite', 'cloud', 380, 200), squad(70, 'mite', 'cloud', 380, 760), squad(6, 'bulwark', 'gate', 170, 480), squad(9, 'wraith', 'vee', 600, 480),
        squad(100, 'cinder', 'curtain', 780, 480))) },
];
