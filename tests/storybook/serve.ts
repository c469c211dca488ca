import { createFileServer } from '../../tools/server/static-files';

createFileServer('storybook-static').listen(Number(process.argv[2]), '127.0.0.1');
