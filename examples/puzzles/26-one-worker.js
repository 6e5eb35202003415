// A pool of one
const fs = require('fs');

process.env.UV_THREADPOOL_SIZE = '1';
fs.readFile(__filename, () => console.log('read'));
fs.stat(__filename, () => console.log('stat'));
fs.access(__filename, () => console.log('access'));

// Lesson: One worker takes the jobs in order, but readFile is four jobs, and each joins the back of
// the queue. What was asked for first ends last.
