import { hostGame } from '../app/GameHost';
import { islandsModule } from './module';

export default hostGame(islandsModule);
