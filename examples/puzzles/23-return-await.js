// return, or return await?
const ready = Promise.resolve();

async function plain() {
  return ready;
}

async function awaiting() {
  return await ready;
}

plain().then(() => console.log('plain'));
awaiting().then(() => console.log('awaiting'));
ready.then(() => console.log('direct'));

// Lesson: await unwraps a promise in one turn, and returning it takes two. The function with the
// extra await is the quicker.
