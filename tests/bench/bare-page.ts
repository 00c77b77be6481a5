// The least that a game can be: a moving canvas and a tone.
const canvas = Object.assign(document.createElement('canvas'), { width: 1920, height: 1080 });
const context = canvas.getContext('2d', { alpha: false });
document.body.append(canvas);

function draw(time) {
  context.fillStyle = `hsl(${time / 50} 50% 20%)`;
  context.fillRect(0, 0, canvas.width, canvas.height);
  requestAnimationFrame(draw);
}
requestAnimationFrame(draw);

const audio = new AudioContext();
const tone = new OscillatorNode(audio);
tone.connect(new GainNode(audio, { gain: 0.01 })).connect(audio.destination);
tone.start();
