import { expose } from 'comlink';
import { renderSound } from '#stage/sound/synth';

expose(renderSound);
