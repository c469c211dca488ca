import { hostGame } from '../app/GameHost';
import { wheelModule } from './module';

export default hostGame(wheelModule);
