import { createFileServer } from '../../tools/cli/serve';

createFileServer('storybook-static').listen(Number(process.argv[2]), '127.0.0.1');
