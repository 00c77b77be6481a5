import { expect, test } from 'vitest';
import { pinnedRun } from '#tests/pinned/corpus';
import { probe } from '#tests/pinned/probes/boat-race';
import { traceOf } from '#tests/pinned/trace';
import { botRace, startOf } from '#tests/scenarios/boat-race';
import { ofType } from '#tests/scenarios/stepping';
import { openRun } from '#runs/checking';
import { parseContent, problemsOf } from '#runs/content';
import { boatRace } from '../index';

test('a course, a rival with her captain and boat, and a refit can be added as data alone', () => {
  const edit = (content) => {
    content.boats.push({ ...content.boats[0], id: 'rocket', name: 'Rocket', topSpeed: 5 });
    content.captains.push({
      id: 'nell',
      name: 'Nell',
      look: 'pirate',
      colour: '#ffffff',
      perks: {},
    });
    content.rivals.unshift({ id: 'nell', name: 'The stranger', captain: 'nell', boat: 'rocket' });
    const gates = [
      [3500, 1000],
      [4500, 1500],
      [3500, 2300],
      [2600, 1500],
    ];
    const bare = { ...content.courses[0], laps: 1, streams: [], hazards: [], shortcut: undefined };
    content.courses = [{ ...bare, id: 'kite', name: 'Kite', gates }];
    const refits = [{ id: 'wax', name: 'Wax', look: 'bucket', perks: { speed: 1.5 } }];
    Object.assign(content.regatta, { races: 2, finale: 'kite', refits });
  };
  const { content, setup } = startOf({ mode: 'regatta', edit });
  expect(problemsOf(boatRace, parseContent(boatRace, content), setup)).toEqual([]);
  const { world, events } = botRace({ mode: 'regatta', edit });
  const [first, second] = world.regatta.results;
  expect(first.places[1]).toBe(1);
  expect(ofType(events, 'refitted')).toContainEqual(
    expect.objectContaining({ seat: 0, refit: 'wax' }),
  );
  expect(world.boats[0].perks.speed).toBeGreaterThanOrEqual(1.5);
  expect(second.ticks[0]).toBeLessThan(first.ticks[0]);
});

test.each([
  ['a gate', ({ courses }) => courses[0].gates[2][0]++],
  ['a number', ({ water }) => (water.carry += 0.01)],
])('a pinned run leaves its trace when %s of its content is changed', (_, edit) => {
  const { file, trace } = pinnedRun(1, 'boat-race', 'odd-rivals-home-first');
  const run = openRun(file);
  run.plan.start.content = structuredClone(run.plan.start.content);
  edit(run.plan.start.content);
  expect(traceOf(run, probe)).not.toBe(trace);
});

test.each(Object.keys(boatRace.rules.modes))('every course of %s makes sense', (mode) => {
  const { content } = boatRace.rules.modes[mode];
  expect(problemsOf(boatRace, content, startOf({ mode, players: 2 }).setup)).toEqual([]);
});

test.each([
  ['no course called “harbor”', (course) => (course.id = 'other')],
  ['no boat called “margaret-todd”', (_, content) => (content.boats = content.boats.slice(0, 2))],
  ['no captain called “adam”', (_, content) => content.captains.shift()],
  ['gate 2 is on land', ({ gates }) => (gates[1] = [6300, 5900])],
  ['gate 2 is too near the gate before it', ({ gates }) => (gates[1] = gates[0])],
  ['the way to gate 4 crosses land', ({ gates }) => (gates[2] = [6400, 5250])],
  [
    'no room behind the start',
    ({ gates }) => gates.splice(0, 13, [4380, 3000], [6000, 3000], [5200, 3900], [4500, 4130]),
  ],
  ['the shortcut skips the finishing line', ({ shortcut }) => (shortcut.skips = 6)],
  ['the shortcut is on land', ({ shortcut }) => (shortcut.at = [4400, 4600])],
  ['the way through the shortcut crosses land', ({ shortcut }) => (shortcut.at = [4400, 5000])],
])('content is refused when there is nonsense: %s', (cause, spoil) => {
  const { content, setup } = startOf({ mode: 'race' });
  content.rivals = [];
  spoil(content.courses[0], content);
  expect(
    problemsOf(boatRace, content, setup)
      .map(({ text }) => text)
      .join(),
  ).toContain(cause);
});
