// Runs in the rig's window: a bot plays a game through the real view and stage.
import { DEFAULT_SETTINGS } from '#formats/settings';
import { SKILLS } from '#engine/bot';
import { canonicalJson } from '#engine/hash';
import { Recording } from '#engine/recording';
import { ignoreEvent } from '#engine/rules';
import { autopilot } from '#runs/autopilot';
import { GAMES } from '#games/index';
import { openRun, verifyRun } from '#runs/checking';
import { levelPlan } from '#runs/levels';
import { buildStart } from '#runs/setup';
import { loadFonts } from '#stage/font-loading';
import { Painter } from '#stage/painter';
import { Presenter } from '#stage/presenter';
import { Mixer } from '#stage/sound/mixer';
import { SILENCE } from '#stage/sound/speaker';
import { SAMPLE_RATE } from '#stage/sound/synth';
import { contextOf } from '#stage/sprite';
import { fitScreen } from '#stage/surface';
import { MARQUEE, PICTURE } from '#stage/view';

/** How long the view watches before a picture, so that wakes and marks have built up. */
const WATCHED_TICKS = 600;

let show;

export async function start(options, speaker = SILENCE) {
  const { seed = 1, picks = {}, players = 1, endless = false, skill = 'regular' } = options;
  await loadFonts();
  const game = GAMES.find(({ id }) => id === options.game);
  const presentation = await game.loadPresentation();
  const seats = Array(players).fill(endless);
  const runStart = options.level
    ? levelPlan(
        game,
        await game.loadLevels(),
        { name: '', data: options.level },
        seed,
        picks,
        seats,
      ).start
    : buildStart(game, seed, picks, seats);
  const recording = new Recording(game.rules, runStart);
  const play = autopilot(game, runStart, SKILLS[skill]);
  const step = (emit) => recording.isOver || recording.step(play(recording.state), emit);
  const presenter = new Presenter(presentation, { state: recording.state, step }, speaker);

  const { pixels, pixelsPerUnit } = fitScreen(presentation.screen, options.size);
  const canvas = Object.assign(document.createElement('canvas'), pixels);
  const painter = new Painter(contextOf(canvas, true), pixels, pixelsPerUnit);
  const comfort = { reducedMotion: false, highContrast: false, textScale: 1, ...options.comfort };
  const look = { blend: 1, shake: 0, comfort, showsXray: options.xray };
  show = { game, presentation, recording, presenter, canvas, painter, look, play, tick: 0 };
}

function tick() {
  show.presenter.step();
  show.tick++;
}

function draw() {
  show.presenter.draw(show.painter, show.look);
}

/** Plays on to a tick, or for `'end'` to the moment when the results would appear. */
export function advanceTo(target) {
  const { recording, presenter, play, presentation } = show;
  const unwatchedUntil = target === 'end' ? 0 : target - WATCHED_TICKS;
  if (show.tick < unwatchedUntil) {
    while (show.tick < unwatchedUntil && !recording.isOver) {
      recording.step(play(recording.state), ignoreEvent);
      show.tick++;
    }
    presenter.reset();
  }
  while (target === 'end' ? !recording.isOver : show.tick < target) tick();
  if (target === 'end') for (let outro = 0; outro < presentation.outroTicks; outro++) tick();
  return { tick: show.tick, ...show.game.rules.status(recording.state) };
}

export function picture() {
  draw();
  return show.canvas.toDataURL();
}

/** Milliseconds for each of the next ticks with its frame, rasterising included. */
export function timeFrames(frames) {
  return Array.from({ length: frames }, () => {
    const began = performance.now();
    tick();
    draw();
    // Drawing is queued until something needs the pixels.
    void createImageBitmap(show.canvas, 0, 0, 1, 1);
    return performance.now() - began;
  });
}

/** Draws each page of a level as its editor does, and counts the different pictures. */
export async function drawInEditor({ game: id, level, size }) {
  const editor = await GAMES.find((game) => game.id === id).loadEditor();
  const view = editor.camera?.home(level) ?? editor.bounds(level);
  const canvas = Object.assign(document.createElement('canvas'), size);
  const painter = new Painter(contextOf(canvas, true), size, size.width / view.width);
  const artist = editor.createArtist();
  const pictures = (editor.pages?.of(level) ?? [level]).map((_, page) => {
    const draft = { level, page, selected: null };
    const pointer = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    painter.setCamera(view.x, view.y);
    artist(painter, { ...draft, view, pointer, tool: editor.tools(draft)[0].id, seconds: 1 });
    return canvas.toDataURL();
  });
  painter.dispose();
  return new Set(pictures).size;
}

/** Plays with the view attached, and gives the state that this leads to. */
export function stateAfterDrawing(ticks, ticksPerFrame) {
  while (show.tick < ticks) {
    tick();
    if (show.tick % ticksPerFrame === 0) draw();
  }
  return canonicalJson(show.recording.state);
}

export function lastStateOf(run) {
  return canonicalJson(verifyRun(openRun(run)));
}

/** For each of the next frames, the relative luminance of each of 32 by 18 cells. */
export function luminances(frames) {
  const linear = Array.from({ length: 256 }, (_, level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
  const small = contextOf(new OffscreenCanvas(32, 18), true);
  small.imageSmoothingQuality = 'high';
  return Array.from({ length: frames }, () => {
    tick();
    draw();
    small.drawImage(show.canvas, 0, 0, 32, 18);
    const { data } = small.getImageData(0, 0, 32, 18);
    return Array.from(
      { length: data.length / 4 },
      (_, at) =>
        0.2126 * linear[data[at * 4]] +
        0.7152 * linear[data[at * 4 + 1]] +
        0.0722 * linear[data[at * 4 + 2]],
    );
  });
}

/**
 * Plays from `options.tick` through the real mixer, and gives the left channel as 16-bit samples
 * in base64. `everything` adds every effect at once, twice a second, with all volumes at their top.
 */
export async function listen(options, seconds, everything) {
  const audio = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const mixer = new Mixer(audio);
  const { masterVolume: master, musicVolume: music, effectsVolume: effects } = DEFAULT_SETTINGS;
  mixer.setVolumes(everything ? { master: 1, music: 1, effects: 1 } : { master, music, effects });
  const speaker = { ...SILENCE };
  await start(options, speaker);
  advanceTo(options.tick);
  for (const name of Object.keys(speaker)) speaker[name] = mixer[name].bind(mixer);
  for (let at = 0; at < seconds * 60; at++) {
    void audio.suspend(at / 60).then(() => {
      tick();
      if (everything && at % 30 === 0)
        Object.values(show.presentation.sounds).forEach((sound) => mixer.play(sound));
      return audio.resume();
    });
  }
  const samples = (await audio.startRendering()).getChannelData(0);
  const whole = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32_767);
  return new Uint8Array(whole.buffer).toBase64();
}

/** The marquee and every mode's, set-up option's, paint's and feat's picture, with any `field=value` extras. */
export function contactSheet(extras) {
  const { game, presentation } = show;
  const pictures = [
    ...Object.keys(game.rules.modes).map((value) => ({ field: 'mode', value })),
    ...game.setupFields.flatMap(({ key, options }) =>
      options.map(({ value }) => ({ field: key, value })),
    ),
    ...(game.paints ?? []).map(({ id }) => ({ field: 'paint', value: id })),
    ...(game.goals?.feats ?? []).map(({ id }) => ({ field: 'feat', value: id })),
    ...extras,
  ];
  const [columns, zoom] = [4, 1.5];
  const sheet = document.createElement('canvas');
  sheet.width = columns * PICTURE.width * zoom;
  sheet.height = Math.ceil((pictures.length + 1) / columns) * PICTURE.height * zoom;
  const context = contextOf(sheet, true);
  [null, ...pictures].forEach((id, cell) => {
    const size = id ? PICTURE : MARQUEE;
    context.save();
    context.scale(zoom, zoom);
    context.translate(
      (cell % columns) * PICTURE.width,
      Math.floor(cell / columns) * PICTURE.height,
    );
    context.beginPath();
    context.rect(0, 0, size.width, size.height);
    context.clip();
    if (id) presentation.paintPicture(context, id, size, zoom);
    else presentation.paintMarquee(context, size, zoom);
    context.restore();
  });
  return sheet.toDataURL();
}
