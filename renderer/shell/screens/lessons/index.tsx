import './bench.css';
import './lesson.css';
import './library.css';
import './own-game.css';

export { LessonScreen } from './lesson-screen';
export { Lessons } from './library';
