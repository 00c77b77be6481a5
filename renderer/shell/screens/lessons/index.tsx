import './bench.css';
import './lesson.css';
import './library.css';

export { LessonScreen } from './lesson-screen';
export { Lessons } from './library';
