// ora reports the start and the end of a task.
import ora, { oraPromise } from 'ora';

const options = { stream: process.stdout, spinner: 'line' };
ora({ ...options, text: '加载 files' }).start().stopAndPersist({ symbol: '+', text: 'loaded' });
console.log(await oraPromise(Promise.resolve(7), { ...options, text: 'wait', isSilent: true }));
