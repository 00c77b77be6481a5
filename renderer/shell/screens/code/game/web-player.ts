// The script of an exported page. There the browser runs the game's code, with the same library.
import { GAME_LIBRARY } from '#code/game/library';
import { paintFrame } from '#code/game/painting';
import type { GameFrame, GameInput } from '#code/game/screen';
import { AGAIN_PROMPT, AgainWait, BLANK_FRAME, isGameKey, SCREEN } from '#code/game/screen';
import { voiceOf } from '#code/game/sounds';
import { unescapeCode } from '#code/game/web-page';
import { entriesExpression, startScript } from '#code/library';
import { Clock } from '#engine/clock';
import { bufferOf } from '#stage/sound/buffers';
import { contextOf } from '#stage/sprite';
import { PointerHands } from './pointer-hands';

type Driver = (entries: unknown, tick: { input: GameInput; wantsPicture: true }) => GameFrame;
type Start = (print: (text: string) => void, seed: number) => Driver;

const MAX_PIXELS_WIDE = 1920;
const BEST_KEY = `glass-arcade-best/${document.title}`;

const code = unescapeCode(document.getElementById('glass-arcade-game')?.textContent ?? '');
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const hands = new PointerHands(canvas);
const [held, tapped] = [new Set<string>(), new Set<string>()];
const clock = new Clock();
const audio = new AudioContext();
const evaluate = (script: string): unknown => (0, eval)(`'use strict';${script}`);

let best = keptBest();
let frame = BLANK_FRAME;
let wait = new AgainWait();
let step: ((input: GameInput) => GameFrame) | null = null;
let lastTime = 0;

function start(): (input: GameInput) => GameFrame {
  const drive = (evaluate(startScript(GAME_LIBRARY)) as Start)(
    console.log,
    Math.random() * 2 ** 32 + Date.now(),
  );
  const entries = evaluate(`${code}\n;${entriesExpression(GAME_LIBRARY)}`);
  return (input) => drive(entries, { input, wantsPicture: true });
}

/** A browser may refuse storage to a file, and then the best lasts only while the page is open. */
function keptBest(score?: number): number | null {
  try {
    if (score !== undefined) localStorage.setItem(BEST_KEY, String(score));
    return JSON.parse(localStorage.getItem(BEST_KEY) ?? 'null') as number | null;
  } catch {
    return score ?? null;
  }
}

function noteScore(): void {
  if (frame.score !== null && frame.score > (best ?? -Infinity)) best = keptBest(frame.score);
}

function play(heard: string | number): void {
  if (audio.state !== 'running') return;
  const { sound, pitch } = voiceOf(heard);
  const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(sound), playbackRate: pitch });
  source.connect(audio.destination);
  source.start();
}

function tick(): void {
  const input = hands.read([...held, ...tapped]);
  tapped.clear();
  if (frame.ending !== null) {
    if (!wait.pass(input)) return;
    [step, wait] = [null, new AgainWait()];
  }
  try {
    step ??= start();
    frame = step(input);
  } catch (error) {
    console.error(error);
    const words = String(error).slice(0, 80);
    frame = {
      ...BLANK_FRAME,
      shapes: [['text', 'white', words, SCREEN.width / 2, 135, 7]],
      ending: 'The code went wrong',
    };
  }
  frame.sounds.forEach(play);
  if (frame.ending !== null) noteScore();
}

function show(time: number): void {
  for (let due = clock.advance(time - lastTime); due > 0; due--) tick();
  lastTime = time;
  const width = Math.min(MAX_PIXELS_WIDE, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.round((width * SCREEN.height) / SCREEN.width);
  if (canvas.width !== width) Object.assign(canvas, { width, height });
  paintFrame(contextOf(canvas, true), frame, { best, prompt: AGAIN_PROMPT });
  requestAnimationFrame(show);
}

addEventListener('keydown', (event) => {
  void audio.resume();
  if (!isGameKey(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  held.add(event.code);
  tapped.add(event.code);
});
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('pointerup', () => void audio.resume());
addEventListener('blur', () => held.clear());
addEventListener('pagehide', noteScore);
clock.restart();
requestAnimationFrame(show);
