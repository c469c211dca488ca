/** The parser is large, so it is fetched with the first source that is asked for. */
export { excerptOf } from '../../../machines/inspector';
